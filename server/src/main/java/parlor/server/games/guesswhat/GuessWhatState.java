package parlor.server.games.guesswhat;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.guesswhat.GuessWhatGuess;
import parlor.protocol.guesswhat.GuessWhatOutcome;
import parlor.protocol.guesswhat.GuessWhatPhase;
import parlor.protocol.guesswhat.GuessWhatRiddle;
import parlor.protocol.guesswhat.GuessWhatRound;
import parlor.server.games.GameEvent;
import parlor.server.games.Lists;
import parlor.server.games.guesswhat.Contestant.Whereabouts;
import parlor.server.games.guesswhat.GuessWhatEvent.GameEnded;
import parlor.server.games.guesswhat.GuessWhatEvent.GuessMissed;
import parlor.server.games.guesswhat.GuessWhatEvent.MasterChosen;
import parlor.server.games.guesswhat.GuessWhatEvent.PlayerJoined;
import parlor.server.games.guesswhat.GuessWhatEvent.PlayerReturned;
import parlor.server.games.guesswhat.GuessWhatEvent.PlayerWent;
import parlor.server.games.guesswhat.GuessWhatEvent.RiddleSet;
import parlor.server.games.guesswhat.GuessWhatEvent.RoundBegan;
import parlor.server.games.guesswhat.GuessWhatEvent.RoundLost;
import parlor.server.games.guesswhat.GuessWhatEvent.RoundWon;

import java.util.List;

/**
 * A match of Guess What, secrets included.
 *
 * @param finished oldest first
 * @param winners null while the match is being played
 */
record GuessWhatState(
        GuessWhatOptions options,
        Lineup lineup,
        Turn turn,
        List<GuessWhatRound> finished,
        @Nullable List<Integer> winners) {
    static GuessWhatState unstarted(GuessWhatOptions options) {
        return new GuessWhatState(options, new Lineup(List.of()), Turn.NONE, List.of(), null);
    }

    GuessWhatPhase phase() {
        return turn.phase();
    }

    int attemptsLeft(int seat) {
        return phase() == GuessWhatPhase.GUESSING && seat != turn.master()
                ? Math.max(0, options.attempts() - turn.missesOf(seat).size())
                : 0;
    }

    /** Whether a seat has a move to make. One that is only away keeps it for when it is back. */
    boolean isAsked(Contestant player) {
        return !player.hasLeft()
                && switch (phase()) {
                    case ASKING, READY -> player.seat() == turn.master();
                    case GUESSING -> attemptsLeft(player.seat()) > 0;
                    case OVER -> false;
                };
    }

    GuessWhatState after(GameEvent event) {
        if (event instanceof PlayerJoined joined) {
            return with(lineup.with(
                    new Contestant(joined.seat(), joined.team(), 0, 0, Whereabouts.HERE)));
        }
        if (event instanceof PlayerWent went) {
            return moving(went.seat(), went.left() ? Whereabouts.LEFT : Whereabouts.AWAY);
        }
        if (event instanceof PlayerReturned returned) {
            return moving(returned.seat(), Whereabouts.HERE);
        }
        if (event instanceof MasterChosen chosen) {
            Turn next = turn.passedTo(chosen.seat());
            return with(next)
                    .with(lineup.changing(
                            chosen.seat(), player -> player.takingTurn(next.number())));
        }
        if (event instanceof RiddleSet set) {
            return with(turn.asking(
                    new GuessWhatRiddle(set.question(), set.answer(), set.alsoAccepted())));
        }
        if (event instanceof RoundBegan) {
            return with(turn.begun());
        }
        if (event instanceof GuessMissed missed) {
            return with(turn.missed(new GuessWhatGuess(missed.seat(), missed.text())));
        }
        if (event instanceof RoundWon won) {
            return finishing(
                            GuessWhatOutcome.GUESSED,
                            new GuessWhatGuess(won.seat(), won.text()),
                            won.points())
                    .with(lineup.changing(won.seat(), player -> player.scoring(won.points())));
        }
        if (event instanceof RoundLost lost) {
            return finishing(lost.outcome(), null, 0);
        }
        return new GuessWhatState(
                options, lineup, turn.over(), finished, ((GameEnded) event).winners());
    }

    private GuessWhatState finishing(
            GuessWhatOutcome outcome, @Nullable GuessWhatGuess right, int points) {
        var round = new GuessWhatRound(
                finished.size() + 1,
                turn.master(),
                requireNonNull(turn.riddle()),
                turn.misses(),
                outcome,
                right,
                points);
        return new GuessWhatState(
                options, lineup, turn.over(), Lists.append(finished, round), winners);
    }

    private GuessWhatState moving(int seat, Whereabouts whereabouts) {
        return with(lineup.changing(seat, player -> player.being(whereabouts)));
    }

    private GuessWhatState with(Lineup changed) {
        return new GuessWhatState(options, changed, turn, finished, winners);
    }

    private GuessWhatState with(Turn changed) {
        return new GuessWhatState(options, lineup, changed, finished, winners);
    }
}
