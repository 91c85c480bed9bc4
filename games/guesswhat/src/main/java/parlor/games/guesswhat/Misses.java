package parlor.games.guesswhat;

import parlor.games.api.Lists;
import parlor.games.guesswhat.wire.GuessWhatGuess;

import java.util.List;
import java.util.function.Predicate;

/**
 * A round's guesses that did not score.
 *
 * @param all oldest first
 */
record Misses(List<Miss> all) {
    static final Misses NONE = new Misses(List.of());

    /** For each player, in each round. */
    private static final int FREE_CLOSE_GUESSES = 3;

    Misses with(Miss latest) {
        return new Misses(Lists.append(all, latest));
    }

    Misses by(int seat) {
        return where(miss -> miss.guess().seat() == seat);
    }

    Misses before(GuessWhatGuess guess) {
        return new Misses(
                all.stream().takeWhile(miss -> !miss.guess().equals(guess)).toList());
    }

    Misses wrong() {
        return where(miss -> !miss.close());
    }

    Misses close() {
        return where(Miss::close);
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    List<GuessWhatGuess> guesses() {
        return all.stream().map(Miss::guess).toList();
    }

    List<String> texts() {
        return all.stream().map(miss -> miss.guess().text()).toList();
    }

    int attemptsSpentBy(int seat) {
        return by(seat).where(Miss::costAttempt).all.size();
    }

    int freeCloseGuessesOf(int seat) {
        return Math.max(0, FREE_CLOSE_GUESSES - by(seat).close().all.size());
    }

    private Misses where(Predicate<Miss> kept) {
        return new Misses(all.stream().filter(kept).toList());
    }
}
