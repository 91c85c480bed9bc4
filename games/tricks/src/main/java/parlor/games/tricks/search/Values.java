package parlor.games.tricks.search;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * What each way of ending a hand means to the seat that is choosing.
 *
 * @param points what its side gains on the others in the hand
 * @param value what moves are chosen by, on the scale of points
 * @param outcomes up to 32 that could explain a choice, the weightiest first
 * @param trifle the game's {@link Advisor#trifle}
 */
public record Values<E>(
        ToDoubleFunction<E> points,
        ToDoubleFunction<E> value,
        List<Outcome<E>> outcomes,
        double trifle) {}
