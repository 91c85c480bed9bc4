package parlor.server.games;

import java.util.random.RandomGenerator;

/**
 * Time and chance, which reach a game only through here.
 *
 * @param nowMillis since the Unix epoch
 * @param random secure at a live table, seeded in tests
 */
public record Circumstances(long nowMillis, RandomGenerator random) {}
