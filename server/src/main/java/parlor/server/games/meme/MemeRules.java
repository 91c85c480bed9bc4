package parlor.server.games.meme;

import parlor.protocol.Move;
import parlor.protocol.meme.ChooseCaption;
import parlor.protocol.meme.MemePhase;
import parlor.protocol.meme.MemePresence;
import parlor.protocol.meme.NextMeme;
import parlor.server.games.Decision;
import parlor.server.games.Decision.Refused;
import parlor.server.games.GameEvent;
import parlor.server.games.Input;
import parlor.server.games.meme.MemeEvent.CaptionChosen;
import parlor.server.games.meme.MemeEvent.Dealt;
import parlor.server.games.meme.MemeEvent.GameEnded;
import parlor.server.games.meme.MemeEvent.PresenceChanged;
import parlor.server.games.meme.MemeEvent.RoundBegan;
import parlor.server.games.meme.MemeEvent.RoundScored;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;

/** Works out what one input leads to, each event seeing the state that the last one left. */
final class MemeRules {
    private static final int POINTS = 5;

    private final List<GameEvent> events = new ArrayList<>();
    private MemeState state;

    MemeRules(MemeState state) {
        this.state = state;
    }

    Decision start(List<Integer> seats, Dealt deal) {
        record(deal);
        seats.forEach(seat -> record(new PresenceChanged(seat, MemePresence.HERE)));
        nextRound();
        return accepted();
    }

    Decision decide(Input input) {
        if (input instanceof Input.Act act) {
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
        } else if (input instanceof Input.Attendance attendance) {
            attend(attendance.seat(), attendance.change());
        } else if (input instanceof Input.Close) {
            endGame();
        }
        return accepted();
    }

    private Decision act(int seat, Move move) {
        return switch (state.phase()) {
            case CHOOSING ->
                move instanceof ChooseCaption choice
                        ? choose(seat, choice.caption())
                        : Refused.wrongMove("It is time to choose a caption.");
            case REVEALING -> goOn(seat, move);
            case OVER -> Refused.GAME_OVER;
        };
    }

    private Decision choose(int seat, int caption) {
        if (state.choices().containsKey(seat)) {
            return new Refused("already_answered", "Your choice is in, and cannot be changed.");
        }
        int offered = state.puzzle().captions().size();
        if (caption < 0 || caption >= offered) {
            return new Refused(
                    "bad_caption",
                    "The captions are 0 to " + (offered - 1) + ", not " + caption + ".");
        }
        record(new CaptionChosen(seat, caption));
        scoreIfAllHaveChosen();
        return accepted();
    }

    private Decision goOn(int seat, Move move) {
        if (!(move instanceof NextMeme)) {
            return Refused.wrongMove("This round is over.");
        }
        if (!state.awaited().contains(seat)) {
            return Refused.wrongMove("In a group, the next round starts by itself.");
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
        record(new RoundBegan(state.roundNumber() + 1));
    }

    private void endGame() {
        int top = state.topScore();
        record(new GameEnded(state.seats(seat -> top > 0 && state.score(seat) == top)));
    }

    private void record(GameEvent event) {
        events.add(event);
        state = state.after(event);
    }

    private Decision accepted() {
        return new Decision.Accepted(List.copyOf(events));
    }
}
