package parlor.games.captions;

import org.jspecify.annotations.Nullable;

import parlor.games.api.HasTypedWords.Typed;
import parlor.games.api.Lists;
import parlor.games.api.Options;
import parlor.games.api.packs.PicturePack;
import parlor.games.captions.CaptionsEvent.Dealt;
import parlor.games.captions.CaptionsEvent.GameEnded;
import parlor.games.captions.CaptionsEvent.PresenceChanged;
import parlor.games.captions.CaptionsEvent.RoundBegan;
import parlor.games.captions.CaptionsEvent.RoundScored;
import parlor.games.captions.wire.CaptionsEntry;
import parlor.games.captions.wire.CaptionsPicture;
import parlor.games.captions.wire.CaptionsRound;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A match of Caption Contest, secrets included.
 *
 * @param players everyone who has had a seat, in seat order
 * @param scored the rounds whose votes have been counted, oldest first
 * @param winners null while the match is being played
 */
record CaptionsState(
        Options options,
        Dealt deal,
        Map<Integer, Presence> players,
        Round round,
        List<CaptionsRound> scored,
        @Nullable List<Integer> winners) {
    static CaptionsState unstarted(Options options) {
        return new CaptionsState(
                options, new Dealt("", List.of()), Map.of(), Round.numbered(0), List.of(), null);
    }

    boolean isOver() {
        return winners != null;
    }

    boolean isAt(Round.Stage stage) {
        return !isOver() && round.stage() == stage;
    }

    boolean isVoting() {
        return !isOver() && round.isVoting();
    }

    int rounds() {
        return deal.pictures().size();
    }

    CaptionsPicture picture(int roundNumber) {
        Dealt.Picture picture = deal.pictures().get(roundNumber - 1);
        return new CaptionsPicture(PicturePack.PICTURE_PATH + picture.hash(), picture.alt());
    }

    /** This round's, once its votes have been counted. */
    @Nullable
    CaptionsRound result() {
        return scored.size() == round.number() ? scored.get(scored.size() - 1) : null;
    }

    List<Integer> seats(Predicate<Integer> test) {
        return players.keySet().stream().filter(test).toList();
    }

    /** The seats whose players have not left. */
    List<Integer> remaining() {
        return seats(seat -> players.get(seat) != Presence.LEFT);
    }

    boolean isDone(int seat) {
        return isVoting()
                ? round.votes().containsKey(seat)
                : isAt(Round.Stage.WRITING) && round.drafts().containsKey(seat);
    }

    /** The seats that the table is waiting for. */
    List<Integer> awaited() {
        return seats(seat -> players.get(seat) == Presence.HERE
                && !isDone(seat)
                && (isAt(Round.Stage.WRITING)
                        || (isVoting() && !round.ballots().ofSeat(seat).isEmpty())));
    }

    int score(int seat) {
        return scored.stream()
                .flatMap(past -> past.entries().stream())
                .filter(entry -> entry.authors().contains(seat))
                .mapToInt(CaptionsEntry::points)
                .sum();
    }

    /**
     * The captions of the rounds that have been revealed, and any that are being screened or voted
     * on.
     */
    List<Typed> typed() {
        var typed = new ArrayList<Typed>();
        scored.stream()
                .flatMap(past -> past.entries().stream())
                .forEach(entry -> entry.authors()
                        .forEach(seat -> typed.add(new Typed(seat, entry.text(), false))));
        if (round.stage() != Round.Stage.REVEALING) {
            round.entries()
                    .forEach(entry -> entry.authors()
                            .forEach(seat -> typed.add(new Typed(seat, entry.text(), true))));
        }
        return typed;
    }

    int topScore() {
        return players.keySet().stream().mapToInt(this::score).max().orElse(0);
    }

    CaptionsState after(CaptionsEvent event) {
        if (event instanceof Dealt dealt) {
            return new CaptionsState(options, dealt, players, round, scored, winners);
        }
        if (event instanceof PresenceChanged changed) {
            return new CaptionsState(
                    options,
                    deal,
                    Round.with(players, changed.seat(), changed.presence()),
                    round,
                    scored,
                    winners);
        }
        if (event instanceof GameEnded ended) {
            return new CaptionsState(options, deal, players, round, scored, ended.winners());
        }
        Round next = event instanceof RoundBegan
                ? Round.numbered(round.number() + 1)
                : round.after(event);
        return new CaptionsState(
                options,
                deal,
                players,
                next,
                event instanceof RoundScored count
                        ? Lists.append(scored, revealed(next, count))
                        : scored,
                winners);
    }

    private CaptionsRound revealed(Round counted, RoundScored count) {
        List<Entry> entries = counted.entries();
        return new CaptionsRound(
                counted.number(),
                picture(counted.number()),
                IntStream.range(0, entries.size())
                        .mapToObj(at -> new CaptionsEntry(
                                entries.get(at).text(),
                                entries.get(at).authors(),
                                counted.votersFor(at),
                                counted.spectatorVotesFor(at),
                                count.favourites().contains(at),
                                count.points().get(at)))
                        .toList(),
                count.unscreened());
    }
}
