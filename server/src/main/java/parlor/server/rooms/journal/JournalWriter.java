package parlor.server.rooms.journal;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.storage.Database;
import parlor.server.storage.DiskSpace;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * The one thread that commits every room's writes, many to a transaction. Its queue needs no bound
 * of its own, because a room has one write in flight.
 */
public final class JournalWriter implements Journal, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(JournalWriter.class);

    /** Commits begin at least this far apart: no wait when quiet, and bigger batches when busy. */
    private static final Duration WINDOW = Duration.ofMillis(2);

    private static final Duration RETRY_PAUSE = Duration.ofMillis(200);

    /** How often an idle writer checks on the database, so that clocks stop soon after it goes. */
    private static final Duration PROBE_INTERVAL = Duration.ofMillis(500);

    private static final Duration CLOSE_PATIENCE = Duration.ofSeconds(2);
    private static final int MAX_BATCH = 2000;

    private record Pending(Write write, Consumer<Outcome> whenDone) {}

    private final JournalRepository repository;
    private final OutageWatch watch;
    private final BlockingQueue<Pending> queue = new LinkedBlockingQueue<>();
    private final Thread thread = new Thread(this::run, "journal");
    private volatile boolean closing;

    /**
     * Starts the writer.
     *
     * @param onAvailability hears false when the database goes away, and true when it is back
     */
    public JournalWriter(
            JournalRepository repository, DiskSpace disk, Consumer<Boolean> onAvailability) {
        this.repository = repository;
        this.watch = new OutageWatch(disk, onAvailability);
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void append(Write write, Consumer<Outcome> whenDone) {
        queue.add(new Pending(write, whenDone));
    }

    private void run() {
        long windowEndsNanos = System.nanoTime();
        try {
            while (!closing || !queue.isEmpty()) {
                Pending first = queue.poll(PROBE_INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
                if (first == null) {
                    probe();
                    continue;
                }
                LockSupport.parkNanos(windowEndsNanos - System.nanoTime());
                windowEndsNanos = System.nanoTime() + WINDOW.toNanos();
                var batch = new ArrayList<>(List.of(first));
                queue.drainTo(batch, MAX_BATCH - 1);
                commit(batch);
            }
        } catch (InterruptedException outOfPatience) {
            LOG.warn("Stopped with writes uncommitted; nobody had been shown them");
        }
    }

    private void commit(List<Pending> batch) throws InterruptedException {
        Set<Integer> committed;
        try {
            committed = appendThroughOutages(batch.stream().map(Pending::write).toList());
        } catch (RuntimeException rejected) {
            if (batch.size() == 1) {
                LOG.error(
                        "The database rejected a write of room {}",
                        batch.get(0).write().room(),
                        rejected);
                batch.get(0).whenDone().accept(Outcome.REJECTED);
            } else {
                // One room's bad row must not fail the others, so halve the batch until it is
                // alone.
                commit(batch.subList(0, batch.size() / 2));
                commit(batch.subList(batch.size() / 2, batch.size()));
            }
            return;
        }
        for (int i = 0; i < batch.size(); i++) {
            batch.get(i)
                    .whenDone()
                    .accept(committed.contains(i) ? Outcome.COMMITTED : Outcome.FENCED);
        }
    }

    private Set<Integer> appendThroughOutages(List<Write> writes) throws InterruptedException {
        while (true) {
            watch.attempting();
            try {
                Set<Integer> committed = repository.append(writes);
                watch.answered();
                return committed;
            } catch (RuntimeException failure) {
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
                if (!Database.isOutage(failure)) {
                    watch.answered();
                    throw failure;
                }
                watch.failed(failure);
                Thread.sleep(RETRY_PAUSE.toMillis());
            }
        }
    }

    private void probe() {
        watch.attempting();
        try {
            repository.probe();
            watch.answered();
        } catch (RuntimeException failure) {
            watch.failed(failure);
        }
    }

    /** Commits what is queued, unless the database is away. */
    @Override
    public void close() {
        closing = true;
        try {
            thread.join(CLOSE_PATIENCE.toMillis());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        thread.interrupt();
        watch.close();
    }
}
