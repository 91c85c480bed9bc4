package parlor.server.concurrent;

import io.micrometer.core.instrument.MeterRegistry;

import java.util.function.Consumer;
import java.util.function.DoubleFunction;

/**
 * The few threads on which all search runs. The longer its queue, the less each search may think,
 * so that the wait stays short however many tables there are.
 */
public final class SearchPool implements AutoCloseable {
    /** At 50 ms each, this many searches ahead of a thread are a wait that nobody notices. */
    private static final int FULL_EFFORT_BACKLOG = 4;

    private static final int QUEUE_LIMIT = 100_000;

    private final WorkerPool pool;
    private final int threads;

    public SearchPool(int threads) {
        this(new WorkerPool("search", threads, QUEUE_LIMIT), threads);
    }

    public SearchPool(WorkerPool pool, int threads) {
        this.pool = pool;
        this.threads = threads;
    }

    /**
     * Like {@link WorkerPool#run}; the search is told what share of its usual effort it can afford,
     * up to 1.
     */
    public <T> void run(
            DoubleFunction<T> search, Consumer<T> onResult, Consumer<RuntimeException> onFailure) {
        pool.run(
                () -> search.apply(Math.min(
                        1, (double) FULL_EFFORT_BACKLOG * threads / Math.max(1, pool.waiting()))),
                onResult,
                onFailure);
    }

    public void report(MeterRegistry registry) {
        pool.report("search", registry);
    }

    @Override
    public void close() {
        pool.close();
    }
}
