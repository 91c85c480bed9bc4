package parlor.games.euchre.bots.expert;

import java.util.function.ToDoubleFunction;

/**
 * How one move fared on one sample.
 *
 * @param blind with every player seeing only their own hand
 * @param open with best play on open hands; the same as blind where that was not worked out
 * @param wonTrick whether the mover's side won the trick that the move was played to
 */
record Trial(Result blind, Result open, boolean wonTrick) {
    /** The policy makes mistakes that a real player would not, and open hands know too much. */
    private static final double OPEN_SHARE = 0.3;

    Trial(Result blind) {
        this(blind, blind, false);
    }

    double blend(ToDoubleFunction<Result> figure) {
        return (1 - OPEN_SHARE) * figure.applyAsDouble(blind)
                + OPEN_SHARE * figure.applyAsDouble(open);
    }
}
