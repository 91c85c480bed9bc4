package parlor.server.rooms;

import java.time.Duration;

/**
 * The messages that a room has accepted lately, so that one sent again has no second effect. A busy
 * server holds millions, so each is a 64-bit hash in a ring of plain numbers.
 */
final class Receipts {
    static final Duration REMEMBERED = Duration.ofMinutes(10);

    private static final long FNV_BASIS = 0xcbf29ce484222325L;
    private static final long FNV_PRIME = 0x100000001b3L;

    private long[] receipts = new long[16];
    private long[] times = new long[16];
    private int oldest;
    private int count;

    /** Receipts are stored in the journal, so this function must not change. */
    static long of(String user, String messageId) {
        return hash(hash(FNV_BASIS, user), messageId);
    }

    private static long hash(long start, String text) {
        long hash = start;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * FNV_PRIME;
        }
        return hash;
    }

    void add(long receipt, long nowMillis) {
        forgetOld(nowMillis);
        if (count == receipts.length) {
            receipts = doubled(receipts);
            times = doubled(times);
            oldest = 0;
        }
        receipts[slot(count)] = receipt;
        times[slot(count)] = nowMillis;
        count++;
    }

    boolean contains(long receipt, long nowMillis) {
        forgetOld(nowMillis);
        for (int i = count - 1; i >= 0; i--) {
            if (receipts[slot(i)] == receipt) {
                return true;
            }
        }
        return false;
    }

    private void forgetOld(long nowMillis) {
        while (count > 0 && nowMillis - times[oldest] > REMEMBERED.toMillis()) {
            oldest = slot(1);
            count--;
        }
    }

    /** The ring's length is a power of two. */
    private int slot(int afterOldest) {
        return (oldest + afterOldest) & (receipts.length - 1);
    }

    private long[] doubled(long[] ring) {
        var larger = new long[ring.length * 2];
        System.arraycopy(ring, oldest, larger, 0, ring.length - oldest);
        System.arraycopy(ring, 0, larger, ring.length - oldest, oldest);
        return larger;
    }
}
