package parlor.games.captions;

import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.Input;
import parlor.games.api.packs.PicturePack;
import parlor.games.captions.CaptionsEvent.Dealt;
import parlor.games.captions.CaptionsEvent.GameEnded;
import parlor.games.captions.CaptionsEvent.LastCallBegan;
import parlor.games.captions.CaptionsEvent.PresenceChanged;
import parlor.games.captions.CaptionsEvent.RoundBegan;
import parlor.games.captions.CaptionsEvent.RoundScored;
import parlor.games.captions.CaptionsEvent.Screened;
import parlor.games.captions.CaptionsEvent.VotingBegan;
import parlor.games.captions.CaptionsEvent.WritingEnded;
import parlor.games.captions.wire.CaptionsRound;
import parlor.protocol.http.PackKind;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * All that follows from one input that stands: each event is folded in before the next is decided.
 */
final class CaptionsFlow {
    private static final int POINTS = 10;

    /** With fewer, there is nothing to vote between. */
    private static final int FEWEST = 2;

    /** After so many rounds in a row, nobody is kept writing for a host who has gone. */
    private static final int MOST_UNSCREENED = 2;

    private final List<CaptionsEvent> events = new ArrayList<>();
    private final Context context;
    private CaptionsState state;

    CaptionsFlow(CaptionsState state, Context context) {
        this.state = state;
        this.context = context;
    }

    Decision<CaptionsEvent> decision() {
        return Decision.accept(events);
    }

    void start(List<Integer> seats) {
        PicturePack pack = context.packs()
                .pictures(PackKind.PICTURES, state.options().word(CaptionsOptions.PACK))
                .orElseThrow();
        int rounds = state.options().number(CaptionsOptions.ROUNDS);
        record(new Dealt(
                pack.name(),
                context
                        .packs()
                        .draw(pack.pictures(), PicturePack.Picture::hash, rounds, context.random())
                        .stream()
                        .map(picture -> new Dealt.Picture(picture.hash(), picture.alt()))
                        .toList()));
        seats.forEach(seat -> record(new PresenceChanged(seat, Presence.HERE)));
        goOn();
    }

    /** For a caption or a vote, which may be the last that was waited for. */
    void take(CaptionsEvent answer) {
        record(answer);
        goOnIfAllAreIn();
    }

    void attend(int seat, Input.Change change) {
        Presence presence = switch (change) {
            case JOINED, BACK -> Presence.HERE;
            case AWAY, SKIPPED -> Presence.AWAY;
            case LEFT -> Presence.LEFT;
        };
        if (state.players().get(seat) == presence) {
            return;
        }
        record(new PresenceChanged(seat, presence));
        if (state.remaining().size() < FEWEST) {
            endGame();
        } else if (presence != Presence.HERE) {
            goOnIfAllAreIn();
        }
    }

    void timeUp() {
        switch (state.round().stage()) {
            case WRITING -> endWriting();
            // What the host has not seen is never shown.
            case SCREENING -> record(new RoundScored(List.of(), List.of(), true));
            case VOTING, LAST_CALL -> countVotes();
            case REVEALING -> goOn();
        }
    }

    void show(List<Integer> withheld) {
        record(new Screened(withheld));
        beginVoting();
    }

    /** To the next picture, or to the end. */
    void goOn() {
        int played = state.round().number();
        if (played < state.rounds() && !hasLostItsHost()) {
            record(new RoundBegan(state.deal().pictures().get(played).hash()));
        } else {
            endGame();
        }
    }

    void endGame() {
        int top = state.topScore();
        record(new GameEnded(state.seats(seat -> top > 0 && state.score(seat) == top)));
    }

    private boolean hasLostItsHost() {
        List<CaptionsRound> scored = state.scored();
        return scored.size() >= MOST_UNSCREENED
                && scored.subList(scored.size() - MOST_UNSCREENED, scored.size()).stream()
                        .allMatch(CaptionsRound::unscreened);
    }

    private void goOnIfAllAreIn() {
        Round round = state.round();
        boolean writing = round.stage() == Round.Stage.WRITING;
        if (!state.awaited().stream()
                .allMatch(seat -> writing && context.muted().test(seat))) {
            return;
        }
        if (writing && !round.drafts().isEmpty()) {
            endWriting();
        } else if (round.isVoting()
                && round.spectatorVotes()
                        .keySet()
                        .containsAll(context.spectators().get())) {
            countVotes();
        } else if (round.stage() == Round.Stage.VOTING) {
            record(new LastCallBegan());
        }
    }

    private void endWriting() {
        record(new WritingEnded(Entry.shuffled(state.round().captions(), context.random())));
        if (!state.options().isOn(CaptionsOptions.SCREENING)
                || state.round().entries().isEmpty()) {
            beginVoting();
        }
    }

    private void beginVoting() {
        List<Entry> entries = state.round().entries();
        if (entries.size() < FEWEST) {
            countVotes();
        } else {
            record(new VotingBegan(Ballots.deal(entries, state.remaining(), context.random())));
        }
    }

    private void countVotes() {
        Round round = state.round();
        List<Integer> captions =
                IntStream.range(0, round.entries().size()).boxed().toList();
        int most = captions.stream().mapToInt(round::spectatorVotesFor).max().orElse(0);
        List<Integer> favourites = captions.stream()
                .filter(caption -> most > 0 && round.spectatorVotesFor(caption) == most)
                .toList();
        record(new RoundScored(
                captions.stream()
                        .map(caption -> POINTS
                                * (round.votersFor(caption).size()
                                        + (favourites.contains(caption) ? 1 : 0)))
                        .toList(),
                favourites,
                false));
    }

    private void record(CaptionsEvent event) {
        events.add(event);
        state = state.after(event);
    }
}
