package parlor.games.tricks.search;

import java.util.List;
import java.util.random.RandomGenerator;

/**
 * One choice for the {@link Search}: the moves, the deals that might be, and how to play one out.
 *
 * @param <W> a guess at all that the seat cannot see
 * @param <E> how a hand ends, which must compare by value
 */
public interface Problem<W, E> {

    /** Of those that come out equal, the first is advised. */
    List<Candidate> candidates();

    /** A guess that the rules allow. Each such must be equally likely. */
    W deal(RandomGenerator random);

    /** How many things the others have done that make some guesses likelier than others. */
    default int clues() {
        return 0;
    }

    /**
     * In proportion to the chance of a clue if the guess is right, and never 0. A guess is asked
     * about each clue in order, until it is dropped.
     */
    default double likelihood(W guess, int clue) {
        return 1;
    }

    /** Makes a candidate's move, and plays the hand out. It leaves the guess as it was. */
    E playOut(int candidate, W guess);

    Values<E> values();

    /** The work done so far, as the effort that would allow just that much. */
    double effortSpent();
}
