package parlor.server.rooms.output;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * The messages that a room has accepted lately, so that one sent again has no second effect. A busy
 * server holds millions, so each is a 64-bit hash in a table of plain numbers, and they are
 * forgotten a table at a time.
 */
public final class SeenMessageIds {
    public static final Duration REMEMBERED = Duration.ofMinutes(10);

    private static final long FNV_BASIS = 0xcbf29ce484222325L;
    private static final long FNV_PRIME = 0x100000001b3L;

    /** A hash set with open addressing, never more than three quarters full. */
    private static final class Table {
        private static final int SLOTS = 256;
        private static final long EMPTY = 0;

        private final long[] slots = new long[SLOTS];
        private boolean hasZero;
        private int count;
        long lastAddedMillis;

        boolean isFull() {
            return count == SLOTS * 3 / 4;
        }

        void add(long receipt) {
            slots[slotFor(receipt)] = receipt;
            hasZero |= receipt == EMPTY;
            count++;
        }

        boolean contains(long receipt) {
            return receipt == EMPTY ? hasZero : slots[slotFor(receipt)] == receipt;
        }

        private int slotFor(long receipt) {
            int slot = Long.hashCode(receipt) & (SLOTS - 1);
            while (slots[slot] != receipt && slots[slot] != EMPTY) {
                slot = (slot + 1) & (SLOTS - 1);
            }
            return slot;
        }
    }

    private final Deque<Table> tables = new ArrayDeque<>(2);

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
        if (tables.isEmpty() || tables.getLast().isFull()) {
            tables.addLast(new Table());
        }
        Table newest = tables.getLast();
        newest.add(receipt);
        newest.lastAddedMillis = Math.max(newest.lastAddedMillis, nowMillis);
    }

    boolean contains(long receipt) {
        for (Table table : tables) {
            if (table.contains(receipt)) {
                return true;
            }
        }
        return false;
    }

    void forgetBefore(long millis) {
        while (!tables.isEmpty() && tables.getFirst().lastAddedMillis < millis) {
            tables.removeFirst();
        }
    }
}
