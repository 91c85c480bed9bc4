package parlor.server.concurrent;

import parlor.server.errors.Refusal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Looks keys up on a pool, one query at a time. Keys that come while a query runs share the next,
 * so a crowd costs a few queries, and each answer is still read after it was asked for.
 */
public final class BatchLoader<K, V> {
    private static final int USUAL_BATCH = 500;
    private static final int MAX_WAITING = 20_000;

    private record Asked<K, V>(K key, Consumer<V> onLoaded, Consumer<RuntimeException> onFailure) {}

    private final WorkerPool pool;
    private final int maxBatch;
    private final Function<Set<K>, Function<K, V>> query;
    private final Queue<Asked<K, V>> waiting = new ArrayDeque<>();
    private boolean running;

    /** The query may block, and gives a way to find each key's value. */
    public BatchLoader(WorkerPool pool, Function<Set<K>, Function<K, V>> query) {
        this(pool, USUAL_BATCH, query);
    }

    public BatchLoader(WorkerPool pool, int maxBatch, Function<Set<K>, Function<K, V>> query) {
        this.pool = pool;
        this.maxBatch = maxBatch;
        this.query = query;
    }

    /** Calls back once, on any thread. What {@code onLoaded} throws goes to {@code onFailure}. */
    public void load(K key, Consumer<V> onLoaded, Consumer<RuntimeException> onFailure) {
        boolean full;
        boolean start;
        synchronized (this) {
            full = waiting.size() >= MAX_WAITING;
            start = !running;
            running = true;
            if (!full) {
                waiting.add(new Asked<>(key, onLoaded, onFailure));
            }
        }
        if (full) {
            onFailure.accept(Refusal.busy());
        } else if (start) {
            schedule();
        }
    }

    private void schedule() {
        var batch = new ArrayList<Asked<K, V>>();
        pool.run(
                () -> {
                    take(batch, maxBatch);
                    return query.apply(batch.stream().map(Asked::key).collect(Collectors.toSet()));
                },
                values -> {
                    scheduleIfWanted();
                    batch.forEach(asked -> answer(asked, values));
                },
                failure -> {
                    // Those who came meanwhile would only wait for the same failure.
                    take(batch, Integer.MAX_VALUE);
                    scheduleIfWanted();
                    batch.forEach(asked -> asked.onFailure().accept(failure));
                });
    }

    private void answer(Asked<K, V> asked, Function<K, V> values) {
        try {
            asked.onLoaded().accept(values.apply(asked.key()));
        } catch (RuntimeException failure) {
            asked.onFailure().accept(failure);
        }
    }

    private synchronized void take(List<Asked<K, V>> batch, int most) {
        while (!waiting.isEmpty() && batch.size() < most) {
            batch.add(waiting.remove());
        }
    }

    private void scheduleIfWanted() {
        boolean wanted;
        synchronized (this) {
            wanted = !waiting.isEmpty();
            running = wanted;
        }
        if (wanted) {
            schedule();
        }
    }
}
