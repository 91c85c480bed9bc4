package parlor.server.net;

import static java.util.Objects.requireNonNullElse;

import io.netty.channel.Channel;

import parlor.server.errors.Refusal;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Semaphore;

/**
 * Keeps all HTTP connections together within the server's open files and a share of its memory. It
 * makes room by closing whichever has lingered longest, so that hoarding connections shuts nobody
 * else out.
 */
final class ConnectionLimiter {
    private static final int HEAP_BYTES_PER_WAITING_CONNECTION = 64 * 1024;
    private static final int HEAP_BYTES_PER_HELD_BYTE = 16;
    private static final int MAX_LINGERING = 64;

    private final int maxOpen;
    private final long maxWaiting;
    private final long maxHeldBytes;

    /** Those with no whole request to answer, longest first. */
    private final Set<HttpTimeoutHandler> waiting = new LinkedHashSet<>();

    /** Those that hold more memory than an ordinary request takes, longest first. */
    private final Map<HttpTimeoutHandler, Long> holding = new LinkedHashMap<>();

    private final Semaphore lingering = new Semaphore(MAX_LINGERING);
    private long heldBytes;
    private int open;

    ConnectionLimiter(int maxOpen, long heapBytes) {
        this.maxOpen = maxOpen;
        this.maxWaiting = heapBytes / HEAP_BYTES_PER_WAITING_CONNECTION;
        this.maxHeldBytes = heapBytes / HEAP_BYTES_PER_HELD_BYTE;
    }

    /** Counts a connection until it closes, as a WebSocket too, or throws {@code server_full}. */
    synchronized void enter(Channel channel) {
        if (open >= maxOpen && waiting.isEmpty()) {
            throw Refusal.serverFull("its connections are all taken");
        }
        if (open >= maxOpen || waiting.size() >= maxWaiting) {
            evict(waiting.iterator().next());
        }
        open++;
        channel.closeFuture().addListener(closed -> leave());
    }

    private synchronized void leave() {
        open--;
    }

    synchronized void setWaiting(HttpTimeoutHandler connection, boolean isWaiting) {
        waiting.remove(connection);
        if (isWaiting) {
            waiting.add(connection);
        }
    }

    synchronized void setHeld(HttpTimeoutHandler connection, long bytes) {
        Long before = bytes == 0 ? holding.remove(connection) : holding.put(connection, bytes);
        heldBytes += bytes - requireNonNullElse(before, 0L);
        while (heldBytes > maxHeldBytes) {
            evict(holding.keySet().iterator().next());
        }
    }

    synchronized void forget(HttpTimeoutHandler connection) {
        waiting.remove(connection);
        heldBytes -= requireNonNullElse(holding.remove(connection), 0L);
    }

    /** Places for refused connections to stay open a moment, so that the refusal is not lost. */
    Semaphore lingering() {
        return lingering;
    }

    private void evict(HttpTimeoutHandler connection) {
        forget(connection);
        connection.evict();
    }
}
