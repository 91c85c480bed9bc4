package parlor.server.net;

import static java.util.Objects.requireNonNullElse;

import io.netty.channel.Channel;

import org.jspecify.annotations.Nullable;

import parlor.server.errors.Refusal;
import parlor.server.http.Peer;
import parlor.server.http.TrustedProxies;
import parlor.server.limits.LoadMonitor;
import parlor.server.limits.Quota;
import parlor.server.limits.RateLimits;

import java.net.InetAddress;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Semaphore;

/**
 * Keeps all HTTP connections together within the server's open files and a share of its memory. It
 * makes room by closing the one that has waited longest, so that a client with many idle
 * connections shuts nobody else out.
 */
public final class ConnectionLimiter {
    private static final int HEAP_BYTES_PER_WAITING_CONNECTION = 64 * 1024;
    private static final int HEAP_BYTES_PER_HELD_BYTE = 16;
    private static final int MAX_LINGERING = 64;

    private final RateLimits limits;
    private final TrustedProxies proxies;
    private final int maxOpen;
    private final long maxWaiting;
    private final long maxHeldBytes;

    /** The connections with no whole request to answer, oldest first. */
    private final Set<HttpTimeoutHandler> waiting = new LinkedHashSet<>();

    /** The connections that hold more memory than an ordinary request takes, oldest first. */
    private final Map<HttpTimeoutHandler, Long> holding = new LinkedHashMap<>();

    private final Semaphore lingerPermits = new Semaphore(MAX_LINGERING);
    private long heldBytes;
    private int open;

    public ConnectionLimiter(LoadMonitor load, RateLimits limits, TrustedProxies proxies) {
        this.limits = limits;
        this.proxies = proxies;
        this.maxOpen = load.maxConnections();
        this.maxWaiting = load.heapBytes() / HEAP_BYTES_PER_WAITING_CONNECTION;
        this.maxHeldBytes = load.heapBytes() / HEAP_BYTES_PER_HELD_BYTE;
    }

    /**
     * Counts a connection against its network's quota and returns the network, or null for a proxy.
     */
    @Nullable
    String holdAddress(InetAddress remote) {
        if (proxies.trusts(remote)) {
            return null;
        }
        String network = Peer.networkOf(remote);
        limits.hold(Quota.ADDRESS_CONNECTIONS, network);
        return network;
    }

    void releaseAddress(String network) {
        limits.release(Quota.ADDRESS_CONNECTIONS, network);
    }

    /** Counts a connection until it closes, as a WebSocket too, or throws {@code server_full}. */
    synchronized void register(Channel channel) {
        if (open >= maxOpen && waiting.isEmpty()) {
            throw Refusal.serverFull("its connections are all taken");
        }
        if (open >= maxOpen || waiting.size() >= maxWaiting) {
            evict(waiting.iterator().next());
        }
        open++;
        channel.closeFuture().addListener(closed -> unregister());
    }

    private synchronized void unregister() {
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

    /** Limits how many refused connections stay open a moment, so that the refusal is not lost. */
    Semaphore lingerPermits() {
        return lingerPermits;
    }

    private void evict(HttpTimeoutHandler connection) {
        forget(connection);
        connection.evict();
    }
}
