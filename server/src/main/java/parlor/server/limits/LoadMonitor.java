package parlor.server.limits;

import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.concurrent.DaemonThreads;
import parlor.server.concurrent.WorkerPool;
import parlor.server.errors.Refusal;
import parlor.server.time.Alarm;
import parlor.server.time.TimeSource;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.IntSupplier;

/**
 * Says when the server is too loaded for newcomers, so that those already playing keep what they
 * need. It goes by measurements: the heap, open files, and how long work waits.
 */
public final class LoadMonitor implements AutoCloseable {
    public static final Duration INTERVAL = Duration.ofMillis(250);

    /**
     * A loop must be behind this many checks in a row, which a garbage collection or a burst does
     * not cause.
     */
    static final int LATE_CHECKS = 20;

    private static final Logger LOG = LoggerFactory.getLogger(LoadMonitor.class);
    private static final int SQL_BACKLOG = 5000;

    /** For the database, the jar and the log. */
    private static final int SPARE_FILES = 256;

    /** The rest of the connections are kept for HTTP, and for players returning to a seat. */
    private static final double NEWCOMERS_SHARE = 0.95;

    /** Times a task through one event loop, again and again. */
    private static final class Probe {
        private final Executor loop;
        private volatile boolean waiting;
        private boolean wasLate;
        private int lateChecks;

        Probe(Executor loop) {
            this.loop = loop;
        }

        void check() {
            lateChecks = waiting || wasLate ? lateChecks + 1 : 0;
            wasLate = waiting;
            if (!waiting) {
                waiting = true;
                loop.execute(() -> waiting = false);
            }
        }
    }

    private final Machine machine;
    private final List<Probe> probes;
    private final WorkerPool sql;
    private final IntSupplier sockets;
    private final int maxConnections;
    private final List<Runnable> tasks = new CopyOnWriteArrayList<>();
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("load-monitor"));
    private final Alarm alarm;
    private volatile @Nullable String overloadReason;

    /** Starts watching these event loops, this pool and the number of open sockets. */
    public LoadMonitor(
            Machine machine,
            List<? extends Executor> loops,
            WorkerPool sql,
            IntSupplier sockets,
            TimeSource time) {
        this.machine = machine;
        this.probes = loops.stream().map(Probe::new).toList();
        this.sql = sql;
        this.sockets = sockets;
        long files = Math.min(machine.fileLimit(), Integer.MAX_VALUE);
        this.maxConnections = (int) (files - Math.min(SPARE_FILES, files / 2));
        this.alarm = new Alarm(time, thread, Runnable::run);
        CompletableFuture.runAsync(() -> alarm.set(INTERVAL.toMillis(), this::check), thread)
                .join();
    }

    /** Throws {@code server_full}, naming what has run out. Any thread may call it. */
    public void requireRoom() {
        String reason = whyFull();
        if (reason != null) {
            throw Refusal.serverFull(reason);
        }
    }

    /** Null while newcomers are let in. */
    public @Nullable String whyFull() {
        return sockets.getAsInt() >= NEWCOMERS_SHARE * maxConnections
                ? "its connections are nearly all taken"
                : overloadReason;
    }

    /** How many connections of any kind the limit on open files leaves room for. */
    public int maxConnections() {
        return maxConnections;
    }

    public long heapBytes() {
        return machine.heapBytes();
    }

    /** Has a brief task run at every check, off the event loops. */
    public void onEachCheck(Runnable task) {
        tasks.add(task);
    }

    private void check() {
        alarm.set(INTERVAL.toMillis(), this::check);
        probes.forEach(Probe::check);
        String now = measure();
        if (now != null && !now.equals(overloadReason)) {
            LOG.warn("Turning newcomers away, since {}", now);
        } else if (now == null && overloadReason != null) {
            LOG.info("Letting newcomers in again");
        }
        overloadReason = now;
        tasks.forEach(Runnable::run);
    }

    private @Nullable String measure() {
        if (machine.isShortOfMemory()) {
            return "its memory is nearly all in use";
        }
        return sql.waiting() > SQL_BACKLOG
                        || probes.stream().anyMatch(probe -> probe.lateChecks >= LATE_CHECKS)
                ? "it is behind with its work"
                : null;
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
