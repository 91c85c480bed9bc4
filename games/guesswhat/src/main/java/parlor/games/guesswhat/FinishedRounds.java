package parlor.games.guesswhat;

import static java.util.Objects.requireNonNull;

import parlor.games.api.Lists;
import parlor.games.guesswhat.wire.GuessWhatGuess;
import parlor.games.guesswhat.wire.GuessWhatOutcome;
import parlor.games.guesswhat.wire.GuessWhatPick;
import parlor.games.guesswhat.wire.GuessWhatRound;

import java.util.List;
import java.util.Map;

/** Writes the round log's entries. */
final class FinishedRounds {
    private FinishedRounds() {}

    /** A round that nobody has the points for, as yet. */
    static GuessWhatRound unwon(int number, Turn turn, GuessWhatOutcome outcome) {
        return new GuessWhatRound(
                number,
                turn.shownMaster(),
                requireNonNull(turn.riddle()),
                turn.misses().wrong().guesses(),
                outcome,
                null,
                0,
                turn.misses().close().guesses(),
                false,
                List.of(),
                null);
    }

    /** The same round with its points given to this guess, and taken from any that had them. */
    static GuessWhatRound wonBy(
            GuessWhatRound was, GuessWhatGuess guess, int points, boolean allowed) {
        GuessWhatGuess late = was.rightGuess();
        return new GuessWhatRound(
                was.number(),
                was.master(),
                was.riddle(),
                without(guess, was.wrongGuesses()),
                GuessWhatOutcome.GUESSED,
                guess,
                points,
                without(guess, was.closeGuesses()),
                allowed,
                late == null ? was.lateGuesses() : Lists.append(was.lateGuesses(), late),
                null);
    }

    /** A multiple-choice round, whose right guess is the first of those that scored. */
    static GuessWhatRound picked(
            int number, Turn turn, GuessWhatOutcome outcome, Map<Integer, Integer> points) {
        GuessWhatGuess first = turn.picks().stream()
                .filter(pick -> points.containsKey(pick.seat()))
                .findFirst()
                .orElse(null);
        return new GuessWhatRound(
                number,
                null,
                requireNonNull(turn.riddle()),
                turn.picks().stream()
                        .filter(pick -> !points.containsKey(pick.seat()))
                        .toList(),
                outcome,
                first,
                first == null ? 0 : points.getOrDefault(first.seat(), 0),
                List.of(),
                false,
                List.of(),
                turn.picks().stream()
                        .map(pick -> new GuessWhatPick(
                                pick.seat(), pick.text(), points.getOrDefault(pick.seat(), 0)))
                        .toList());
    }

    private static List<GuessWhatGuess> without(
            GuessWhatGuess guess, List<GuessWhatGuess> guesses) {
        return guesses.stream().filter(other -> !other.equals(guess)).toList();
    }
}
