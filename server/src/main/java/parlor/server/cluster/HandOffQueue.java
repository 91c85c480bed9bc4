package parlor.server.cluster;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/**
 * Lets shards leave a few at a time, while the rest play on. Pekko asks a stopping node for all of
 * its shards at once but places them one by one, which would pause each for as long as all take.
 *
 * @param <T> a request to give up one shard
 */
final class HandOffQueue<T> {
    /** How many shards may be between nodes at once. */
    static final int MAX_IN_TRANSIT = 6;

    /** If no shard arrives anywhere for this long, there may be no node left to take one. */
    static final Duration STALL_TIMEOUT = Duration.ofMillis(1500);

    static final Duration MAX_WAIT = Duration.ofSeconds(5);

    private record Waiting<T>(T request, long sinceNanos) {}

    private final Queue<Waiting<T>> queue = new ArrayDeque<>();
    private long progressNanos;

    void add(T request, long nowNanos) {
        if (queue.isEmpty()) {
            progressNanos = nowNanos;
        }
        queue.add(new Waiting<>(request, nowNanos));
    }

    /**
     * Removes and returns the requests to carry out now, given how many shards are between nodes.
     */
    List<T> due(int unlocated, long nowNanos) {
        if (unlocated < MAX_IN_TRANSIT) {
            progressNanos = nowNanos;
        }
        boolean stalled = nowNanos - progressNanos >= STALL_TIMEOUT.toNanos();
        var due = new ArrayList<T>();
        while (!queue.isEmpty()
                && (unlocated + due.size() < MAX_IN_TRANSIT
                        || stalled
                        || nowNanos - queue.element().sinceNanos() >= MAX_WAIT.toNanos())) {
            due.add(queue.remove().request());
        }
        return due;
    }
}
