package parlor.server.history;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;

import org.jdbi.v3.core.Jdbi;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.concurrent.CoalescingTask;
import parlor.server.concurrent.DaemonThreads;
import parlor.server.standings.TotalsUpdater;
import parlor.server.storage.Database;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;

/**
 * The thread that follows the journal, and adds finished matches to history, totals and ratings. It
 * may wait for any lock, since no table waits for it.
 */
public final class ResultCounter implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ResultCounter.class);

    /** How often it looks unasked, for what a crash or an outage left behind. */
    private static final Duration POLL = Duration.ofSeconds(2);

    private static final int MATCHES_PER_TRANSACTION = 20;

    private final Jdbi jdbi;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("results"));
    private final CoalescingTask pass = new CoalescingTask(this::execute, this::countAndTell);
    private final AtomicReference<CompletableFuture<Boolean>> nextPass =
            new AtomicReference<>(new CompletableFuture<>());

    /** Those that could not be counted. They stay stored, and are tried again at the next start. */
    private final Set<Long> faulty = new HashSet<>();

    private final Counter counted;

    public ResultCounter(Jdbi jdbi, MeterRegistry meters) {
        this.jdbi = jdbi;
        counted = Counter.builder("parlor.matches.counted")
                .description("Finished matches added to history and totals")
                .register(meters);
    }

    /** Has it look for results from now on, also when nobody asks. */
    public void start() {
        var unused = thread.scheduleWithFixedDelay(
                pass::request, 0, POLL.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Has it look now. Any thread may call it. */
    public void wake() {
        pass.request();
    }

    /**
     * Completes with true once all that was stored before this call is counted, or false if that
     * failed.
     */
    CompletableFuture<Boolean> caughtUp() {
        CompletableFuture<Boolean> done = requireNonNull(nextPass.get()).copy();
        wake();
        return done;
    }

    private void execute(Runnable task) {
        try {
            thread.execute(task);
        } catch (RejectedExecutionException closed) {
            // The next server counts what is left.
        }
    }

    private void countAndTell() {
        CompletableFuture<Boolean> done = nextPass.getAndSet(new CompletableFuture<>());
        try {
            countAll();
            done.complete(true);
        } catch (RuntimeException failure) {
            if (!Database.isOutage(failure) && !thread.isShutdown()) {
                LOG.error("Cannot count the results of finished games", failure);
            }
            done.complete(false);
        }
    }

    /**
     * Counts all that is waiting, on the caller's thread. That is only for a counter that is not
     * started.
     */
    public void countAll() {
        List<PendingResults.Pending> batch;
        do {
            batch = jdbi.withHandle(
                    handle -> PendingResults.oldest(handle, MATCHES_PER_TRANSACTION, faulty));
            if (!batch.isEmpty()) {
                count(batch);
            }
        } while (batch.size() == MATCHES_PER_TRANSACTION);
    }

    private void count(List<PendingResults.Pending> batch) {
        try {
            counted.increment(jdbi.inTransaction(transaction -> {
                TotalsUpdater.lock(transaction);
                int done = 0;
                for (PendingResults.Pending pending : batch) {
                    done += PendingResults.count(transaction, pending) ? 1 : 0;
                }
                return done;
            }));
        } catch (RuntimeException failure) {
            if (Database.isOutage(failure) || thread.isShutdown()) {
                throw failure;
            } else if (batch.size() > 1) {
                batch.forEach(pending -> count(List.of(pending)));
            } else {
                LOG.error("Cannot count the result of match {}", batch.get(0).match(), failure);
                faulty.add(batch.get(0).number());
            }
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
