package parlor.games.meme;

import parlor.games.api.Decision;
import parlor.games.api.Input;
import parlor.games.meme.MemeEvent.CaptionChosen;
import parlor.games.meme.MemeEvent.Dealt;
import parlor.games.meme.MemeEvent.GameEnded;
import parlor.games.meme.MemeEvent.PresenceChanged;
import parlor.games.meme.MemeEvent.RoundBegan;
import parlor.games.meme.MemeEvent.RoundScored;
import parlor.games.meme.wire.MemeMove;
import parlor.games.meme.wire.MemeMove.ChooseCaption;
import parlor.games.meme.wire.MemeMove.NextMeme;
import parlor.games.meme.wire.MemePhase;
import parlor.games.meme.wire.MemePresence;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;

/** Works out what one input leads to, each event seeing the state that the last one left. */
final class MemeRules {
    private static final int POINTS = 5;

    private final List<MemeEvent> events = new ArrayList<>();
    private MemeState state;

    MemeRules(MemeState state) {
        this.state = state;
    }

    Decision<MemeEvent> start(List<Integer> seats, Dealt deal) {
        record(deal);
        seats.forEach(seat -> record(new PresenceChanged(seat, MemePresence.HERE)));
        nextRound();
        return accepted();
    }

    Decision<MemeEvent> decide(Input<MemeMove> input) {
        if (input instanceof Input.Act<MemeMove> act) {
            return act(act.seat(), act.move());
        }
        if (state.phase() == MemePhase.OVER) {
            return accepted();
        }
        if (input instanceof Input.TimeUp) {
            if (state.phase() == MemePhase.CHOOSING) {
                scoreRound();
            } else {
                nextRound();
            }
        } else if (input instanceof Input.SeatChange<MemeMove> seatChange) {
            attend(seatChange.seat(), seatChange.change());
        } else if (input instanceof Input.Close) {
            endGame();
        }
        return accepted();
    }

    private Decision<MemeEvent> act(int seat, MemeMove move) {
        return switch (state.phase()) {
            case CHOOSING ->
                move instanceof ChooseCaption choice
                        ? choose(seat, choice.caption())
                        : Decision.wrongMove("It is time to choose a caption.");
            case REVEALING -> goOn(seat, move);
            case OVER -> Decision.gameOver();
        };
    }

    private Decision<MemeEvent> choose(int seat, int caption) {
        if (state.choices().containsKey(seat)) {
            return Decision.refuse("already_answered", "Your choice is in, and cannot be changed.");
        }
        int offered = state.puzzle().captions().size();
        if (caption < 0 || caption >= offered) {
            return Decision.refuse(
                    "bad_caption", "The captions are 0 to %d, not %d.", offered - 1, caption);
        }
        record(new CaptionChosen(seat, caption));
        scoreIfAllHaveChosen();
        return accepted();
    }

    private Decision<MemeEvent> goOn(int seat, MemeMove move) {
        if (!(move instanceof NextMeme)) {
            return Decision.wrongMove("This round is over.");
        }
        if (!state.awaited().contains(seat)) {
            return Decision.wrongMove("In a group, the next round starts by itself.");
        }
        nextRound();
        return accepted();
    }

    private void attend(int seat, Input.Change change) {
        MemePresence presence = switch (change) {
            case JOINED, BACK -> MemePresence.HERE;
            case AWAY, SKIPPED -> MemePresence.AWAY;
            case LEFT -> MemePresence.LEFT;
        };
        if (state.players().get(seat) != presence) {
            record(new PresenceChanged(seat, presence));
        }
        if (state.phase() == MemePhase.CHOOSING) {
            scoreIfAllHaveChosen();
        } else if (change == Input.Change.SKIPPED) {
            nextRound();
        }
        if (state.remaining().isEmpty() && state.phase() != MemePhase.OVER) {
            endGame();
        }
    }

    /** With everyone away and nothing chosen, the round keeps its time for whoever returns. */
    private void scoreIfAllHaveChosen() {
        if (state.awaited().isEmpty() && !state.choices().isEmpty()) {
            scoreRound();
        }
    }

    private void scoreRound() {
        var points = new TreeMap<Integer, Integer>();
        state.remaining().forEach(seat -> points.put(seat, 0));
        List<Integer> best = state.puzzle().best();
        state.choices()
                .forEach((seat, caption) -> points.put(seat, best.contains(caption) ? POINTS : 0));
        record(new RoundScored(Collections.unmodifiableMap(points)));
        if (state.isLastRound()) {
            endGame();
        }
    }

    private void nextRound() {
        record(new RoundBegan(
                state.roundNumber() + 1,
                state.deal().rounds().get(state.roundNumber()).picture()));
    }

    private void endGame() {
        int top = state.topScore();
        record(new GameEnded(state.seats(seat -> top > 0 && state.score(seat) == top)));
    }

    private void record(MemeEvent event) {
        events.add(event);
        state = state.after(event);
    }

    private Decision<MemeEvent> accepted() {
        return Decision.accept(events);
    }
}
