package parlor.server.cluster;

import java.util.BitSet;
import java.util.function.Predicate;

/** Divides room codes and user ids into the units that Pekko places. Every release must agree. */
final class Shards {
    /** Divides evenly among 1 to 6 nodes, and 8, 10 or 12. */
    static final int COUNT = 120;

    private Shards() {}

    /** The multiplication spreads codes, whose own hashes lie close together. */
    static int of(String key) {
        return (int) ((Integer.toUnsignedLong(key.hashCode() * 0x9E3779B9) * COUNT) >>> 32);
    }

    static Predicate<String> keysIn(int shard) {
        return key -> of(key) == shard;
    }

    /** As they are now: the test may be made later, and on any thread. */
    static Predicate<String> keysIn(BitSet shards) {
        var copy = BitSet.valueOf(shards.toLongArray());
        return key -> copy.get(of(key));
    }
}
