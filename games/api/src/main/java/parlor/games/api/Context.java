package parlor.games.api;

import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;

/**
 * Time, chance and who is connected, which reach a game only through here.
 *
 * @param nowMillis since the Unix epoch
 * @param random secure at a live table, seeded in tests
 * @param connected whether a seat's player has the room open at this moment
 */
public record Context(long nowMillis, RandomGenerator random, IntPredicate connected) {
    /** With everyone connected. */
    public Context(long nowMillis, RandomGenerator random) {
        this(nowMillis, random, seat -> true);
    }
}
