package parlor.games.meme;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Lists;
import parlor.games.api.Options;
import parlor.games.meme.MemeEvent.CaptionChosen;
import parlor.games.meme.MemeEvent.Dealt;
import parlor.games.meme.MemeEvent.GameEnded;
import parlor.games.meme.MemeEvent.PresenceChanged;
import parlor.games.meme.MemeEvent.RoundBegan;
import parlor.games.meme.MemeEvent.RoundScored;
import parlor.games.meme.wire.MemeChoice;
import parlor.games.meme.wire.MemePhase;
import parlor.games.meme.wire.MemePresence;
import parlor.games.meme.wire.MemeRound;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * A match of the Meme Game, secrets included.
 *
 * @param players everyone who has had a seat, in seat order
 * @param choices this round's, by seat
 * @param scored the rounds that have ended, oldest first
 * @param end null while the match is being played
 */
public record MemeState(
        Options options,
        Dealt deal,
        Map<Integer, MemePresence> players,
        int roundNumber,
        Map<Integer, Integer> choices,
        List<MemeRound> scored,
        @Nullable GameEnded end) {
    static MemeState unstarted(Options options) {
        return new MemeState(
                options, new Dealt("", false, List.of()), Map.of(), 0, Map.of(), List.of(), null);
    }

    MemePhase phase() {
        if (end != null) {
            return MemePhase.OVER;
        }
        return result() == null ? MemePhase.CHOOSING : MemePhase.REVEALING;
    }

    Puzzle puzzle() {
        return deal.rounds().get(roundNumber - 1);
    }

    boolean isLastRound() {
        return roundNumber == deal.rounds().size();
    }

    /** This round's, once it has ended. */
    @Nullable
    MemeRound result() {
        return scored.size() == roundNumber ? scored.get(roundNumber - 1) : null;
    }

    /** The seats whose players have not left. */
    List<Integer> remaining() {
        return seats(seat -> players.get(seat) != MemePresence.LEFT);
    }

    boolean isAlone() {
        return remaining().size() == 1;
    }

    /** The seats that the table is waiting for. */
    List<Integer> awaited() {
        return switch (phase()) {
            case CHOOSING ->
                seats(seat -> players.get(seat) == MemePresence.HERE && !choices.containsKey(seat));
            case REVEALING -> isAlone() ? remaining() : List.of();
            case OVER -> List.of();
        };
    }

    List<Integer> seats(Predicate<Integer> test) {
        return players.keySet().stream().filter(test).toList();
    }

    int score(int seat) {
        return scored.stream()
                .flatMap(round -> round.choices().stream())
                .filter(choice -> choice.seat() == seat)
                .mapToInt(MemeChoice::points)
                .sum();
    }

    int topScore() {
        return players.keySet().stream().mapToInt(this::score).max().orElse(0);
    }

    MemeState after(MemeEvent event) {
        if (event instanceof Dealt dealt) {
            return new MemeState(options, dealt, players, roundNumber, choices, scored, end);
        }
        if (event instanceof PresenceChanged changed) {
            var now = with(players, changed.seat(), changed.presence());
            return new MemeState(options, deal, now, roundNumber, choices, scored, end);
        }
        if (event instanceof RoundBegan began) {
            return new MemeState(options, deal, players, began.number(), Map.of(), scored, end);
        }
        if (event instanceof CaptionChosen chosen) {
            var now = with(choices, chosen.seat(), chosen.caption());
            return new MemeState(options, deal, players, roundNumber, now, scored, end);
        }
        if (event instanceof RoundScored round) {
            var now = Lists.append(scored, revealed(round));
            return new MemeState(options, deal, players, roundNumber, choices, now, end);
        }
        return new MemeState(
                options, deal, players, roundNumber, choices, scored, (GameEnded) event);
    }

    private MemeRound revealed(RoundScored round) {
        var results = new ArrayList<MemeChoice>();
        new TreeMap<>(round.points())
                .forEach((seat, points) ->
                        results.add(new MemeChoice(seat, choices.get(seat), points)));
        Puzzle puzzle = puzzle();
        return new MemeRound(
                roundNumber,
                puzzle.shownPicture(),
                puzzle.captions(),
                puzzle.best(),
                List.copyOf(results));
    }

    private static <T> Map<Integer, T> with(Map<Integer, T> bySeat, int seat, T value) {
        var more = new TreeMap<>(bySeat);
        more.put(seat, value);
        return Collections.unmodifiableMap(more);
    }
}
