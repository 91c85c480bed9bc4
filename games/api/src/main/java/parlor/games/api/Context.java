package parlor.games.api;

import parlor.games.api.packs.Packs;

import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * Time, chance, who is connected and the packs, which reach a game only through here.
 *
 * @param nowMillis since the Unix epoch
 * @param random secure at a live table, seeded in tests
 * @param connected whether a seat's player has the room open at this moment
 * @param spectators in a game that {@link HasAudience}, those who have the room open
 * @param muted whether a seat's player can make no move that is {@link HasTypedWords.Use#SPEECH},
 *     and so should not be waited for
 */
public record Context(
        long nowMillis,
        RandomGenerator random,
        IntPredicate connected,
        Supplier<Set<Integer>> spectators,
        Packs packs,
        IntPredicate muted) {
    /** With nobody muted. */
    public Context(
            long nowMillis,
            RandomGenerator random,
            IntPredicate connected,
            Supplier<Set<Integer>> spectators,
            Packs packs) {
        this(nowMillis, random, connected, spectators, packs, seat -> false);
    }

    /** With every player connected, no spectator and no pack. */
    public Context(long nowMillis, RandomGenerator random) {
        this(nowMillis, random, seat -> true);
    }

    /** With no spectator and no pack. */
    public Context(long nowMillis, RandomGenerator random, IntPredicate connected) {
        this(nowMillis, random, connected, Set::of, Packs.of());
    }

    public Context withPacks(Packs others) {
        return new Context(nowMillis, random, connected, spectators, others, muted);
    }

    public Context withSpectators(Set<Integer> watching) {
        return new Context(nowMillis, random, connected, () -> watching, packs, muted);
    }
}
