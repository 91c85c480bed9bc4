package parlor.server.concurrent;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;

import parlor.server.errors.Refusal;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A few threads behind a bounded queue, for work that must stay off the event loops. */
public final class WorkerPool implements AutoCloseable {
    private final ThreadPoolExecutor threads;

    public WorkerPool(String name, int threadCount, int queueLimit) {

        threads = new ThreadPoolExecutor(
                threadCount,
                threadCount,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(queueLimit),
                DaemonThreads.named(name));
    }

    /** A pool on the given threads, which a simulation can replace. */
    public WorkerPool(ThreadPoolExecutor threads) {
        this.threads = threads;
    }

    /**
     * Runs the work, then one of the callbacks, on a pool thread. A full queue fails at once, on
     * the caller's thread, with {@link Refusal#busy}.
     */
    public <T> void run(
            Supplier<T> work, Consumer<T> onResult, Consumer<RuntimeException> onFailure) {
        try {
            threads.execute(() -> {
                T result;
                try {
                    result = work.get();
                } catch (RuntimeException failure) {
                    onFailure.accept(failure);
                    return;
                } catch (Error failure) {
                    onFailure.accept(new IllegalStateException(failure));
                    return;
                }
                onResult.accept(result);
            });
        } catch (RejectedExecutionException full) {
            onFailure.accept(Refusal.busy());
        }
    }

    /** The same, for work that has no result. */
    public void run(Runnable work, Consumer<RuntimeException> onFailure) {
        run(
                () -> {
                    work.run();
                    return work;
                },
                done -> {},
                onFailure);
    }

    public boolean isClosed() {
        return threads.isShutdown();
    }

    /** How many pieces of work have yet to begin. */
    public int waiting() {
        return threads.getQueue().size();
    }

    /** Shows how full the pool is, under this name. */
    public void report(String name, MeterRegistry registry) {
        Gauge.builder("parlor.pool.threads", threads, ThreadPoolExecutor::getMaximumPoolSize)
                .description("Threads that a pool may use")
                .tag("pool", name)
                .register(registry);
        Gauge.builder("parlor.pool.busy", threads, ThreadPoolExecutor::getActiveCount)
                .description("Threads of a pool that are at work")
                .tag("pool", name)
                .register(registry);
        Gauge.builder("parlor.pool.waiting", this, WorkerPool::waiting)
                .description("Work that waits for a thread of a pool")
                .tag("pool", name)
                .register(registry);
    }

    /** Drops the work that has not begun, and waits briefly for the rest. */
    @Override
    public void close() {
        threads.shutdown();
        threads.getQueue().clear();
        try {
            threads.awaitTermination(1, TimeUnit.SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
