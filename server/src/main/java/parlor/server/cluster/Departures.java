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
 * @param <T> an order to give up one shard
 */
final class Departures<T> {
    /** How many shards may be between homes. */
    static final int AT_ONCE = 6;

    /** If no shard finds a home for this long, there may be no node left to take one. */
    static final Duration STANDSTILL = Duration.ofMillis(1500);

    static final Duration LONGEST_WAIT = Duration.ofSeconds(5);

    private record Waiting<T>(T order, long sinceNanos) {}

    private final Queue<Waiting<T>> queue = new ArrayDeque<>();
    private long progressNanos;

    void add(T order, long nowNanos) {
        if (queue.isEmpty()) {
            progressNanos = nowNanos;
        }
        queue.add(new Waiting<>(order, nowNanos));
    }

    /** Removes and returns the orders to carry out now, with this many shards between homes. */
    List<T> due(int homeless, long nowNanos) {
        if (homeless < AT_ONCE) {
            progressNanos = nowNanos;
        }
        boolean standstill = nowNanos - progressNanos >= STANDSTILL.toNanos();
        var due = new ArrayList<T>();
        while (!queue.isEmpty()
                && (homeless + due.size() < AT_ONCE
                        || standstill
                        || nowNanos - queue.element().sinceNanos() >= LONGEST_WAIT.toNanos())) {
            due.add(queue.remove().order());
        }
        return due;
    }
}
