package parlor.server.rooms.journal;

import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.protocol.http.Outcome;
import parlor.server.concurrent.CoalescingTask;
import parlor.server.metrics.Histograms;
import parlor.server.storage.Database;
import parlor.server.storage.DiskSpace;

import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The one thread that commits every room's writes, many to a transaction. Its queue needs no bound
 * of its own, because a room has one write in flight.
 */
public final class JournalWriter implements Journal, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(JournalWriter.class);

    /** After a commit of several writes, the next begins no sooner than this. */
    private static final Duration WINDOW = Duration.ofMillis(2);

    private static final Duration RETRY_PAUSE = Duration.ofMillis(200);

    /** How often an idle writer checks on the database, so that clocks stop soon after it goes. */
    private static final Duration PROBE_INTERVAL = Duration.ofMillis(500);

    private static final Duration CLOSE_PATIENCE = Duration.ofSeconds(2);
    private static final int MAX_BATCH = 2000;

    private record Pending(Write write, Executor loop, Consumer<Outcome> whenDone) {
        void finish(Outcome outcome) {
            loop.execute(() -> whenDone.accept(outcome));
        }
    }

    private final JournalRepository repository;
    private final OutageDetector outages;
    private final Queue<Pending> queue = new ConcurrentLinkedQueue<>();
    /** Each loop wakes the writer once, after the tasks that it already has. */
    private final Map<Executor, CoalescingTask> wakeUps = new ConcurrentHashMap<>();

    private final Semaphore calls = new Semaphore(0);
    /** A field, since a method reference would be allocated for every write. */
    @SuppressWarnings("UnnecessaryLambda")
    private final Function<Executor, CoalescingTask> newWakeUp =
            loop -> new CoalescingTask(loop, calls::release);

    private final Thread thread = new Thread(this::run, "journal");
    private final Timer commitTimes;
    private final DistributionSummary batchSizes;
    private volatile boolean closing;

    /**
     * Starts the writer.
     *
     * @param onAvailability hears false when the database goes away, and true when it is back
     */
    public JournalWriter(
            JournalRepository repository,
            DiskSpace disk,
            Consumer<Boolean> onAvailability,
            MeterRegistry meters) {
        this.repository = repository;
        this.outages = new OutageDetector(disk, onAvailability);
        commitTimes = Histograms.ofDelays(
                meters, "parlor.commit", "How long a commit of the journal takes");
        batchSizes = Histograms.ofCounts(
                meters, "parlor.commit.writes", "How many rooms' writes share a commit");
        Gauge.builder("parlor.journal.waiting", queue, Queue::size)
                .description("Writes that wait for the next commit")
                .register(meters);
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void append(Write write, Executor loop, Consumer<Outcome> whenDone) {
        queue.add(new Pending(write, loop, whenDone));
        wakeUps.computeIfAbsent(loop, newWakeUp).request();
    }

    @Override
    public boolean isShared() {
        return repository.isShared();
    }

    private void run() {
        long windowEndsNanos = System.nanoTime();
        try {
            while (!closing || !queue.isEmpty()) {
                boolean called = calls.tryAcquire(PROBE_INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
                LockSupport.parkNanos(windowEndsNanos - System.nanoTime());
                List<Pending> batch = takeBatch();
                if (!batch.isEmpty()) {
                    long beganNanos = System.nanoTime();
                    windowEndsNanos = beganNanos + (batch.size() > 1 ? WINDOW.toNanos() : 0);
                    commit(batch);
                    commitTimes.record(System.nanoTime() - beganNanos, TimeUnit.NANOSECONDS);
                    batchSizes.record(batch.size());
                } else if (!called) {
                    probe();
                }
            }
        } catch (InterruptedException outOfPatience) {
            LOG.warn("Stopped with writes uncommitted; nobody had been shown them");
        }
    }

    private List<Pending> takeBatch() {
        calls.drainPermits();
        var batch = new ArrayList<Pending>();
        for (Pending next = queue.poll(); next != null; next = queue.poll()) {
            batch.add(next);
            if (batch.size() == MAX_BATCH) {
                calls.release();
                break;
            }
        }
        return batch;
    }

    private void commit(List<Pending> batch) throws InterruptedException {
        BitSet committed;
        try {
            committed = appendThroughOutages(batch.stream().map(Pending::write).toList());
        } catch (RuntimeException rejected) {
            if (batch.size() == 1) {
                LOG.error(
                        "The database rejected a write of room {}",
                        batch.get(0).write().room(),
                        rejected);
                batch.get(0).finish(Outcome.REJECTED);
            } else {
                // One room's bad row must not fail the others, so halve the batch until it is
                // alone.
                commit(batch.subList(0, batch.size() / 2));
                commit(batch.subList(batch.size() / 2, batch.size()));
            }
            return;
        }
        for (int i = 0; i < batch.size(); i++) {
            batch.get(i).finish(committed.get(i) ? Outcome.COMMITTED : Outcome.FENCED);
        }
    }

    private BitSet appendThroughOutages(List<Write> writes) throws InterruptedException {
        while (true) {
            outages.attempting();
            try {
                BitSet committed = repository.append(writes);
                outages.answered();
                return committed;
            } catch (RuntimeException failure) {
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
                if (!Database.isOutage(failure)) {
                    outages.answered();
                    throw failure;
                }
                outages.failed(failure);
                Thread.sleep(RETRY_PAUSE.toMillis());
            }
        }
    }

    private void probe() {
        outages.attempting();
        try {
            repository.probe();
            outages.answered();
        } catch (RuntimeException failure) {
            outages.failed(failure);
        }
    }

    /** Commits what is queued, unless the database is away. */
    @Override
    public void close() {
        closing = true;
        calls.release();
        try {
            thread.join(CLOSE_PATIENCE.toMillis());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        thread.interrupt();
        outages.close();
    }
}
