package parlor.server.rooms.journal;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.concurrent.CoalescingTask;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/**
 * A thread that takes waiting writes, many at a time. Its queue needs no bound of its own, because
 * a room has one write in flight.
 */
final class CommitQueue implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(CommitQueue.class);

    /** After a commit of several writes, the next begins no sooner than this. */
    private static final Duration WINDOW = Duration.ofMillis(2);

    private static final Duration IDLE_AFTER = Duration.ofMillis(500);
    private static final Duration CLOSE_PATIENCE = Duration.ofSeconds(1);
    private static final int MAX_BATCH = 2000;

    /** Deals with one batch, on the queue's thread. */
    interface Committer {
        void commit(List<PendingWrite> batch) throws InterruptedException;
    }

    private final Queue<PendingWrite> queue = new ConcurrentLinkedQueue<>();
    private final Semaphore calls = new Semaphore(0);

    /** Each loop wakes the thread once, after the tasks that it already has. */
    private final Map<Executor, CoalescingTask> wakeUps = new ConcurrentHashMap<>();

    /** A field, since a method reference would be allocated for every write. */
    @SuppressWarnings("UnnecessaryLambda")
    private final Function<Executor, CoalescingTask> newWakeUp =
            loop -> new CoalescingTask(loop, calls::release);

    private final Thread thread;
    private volatile boolean closing;

    /** Once started, it runs {@code whenIdle} after each half second without a write. */
    CommitQueue(String name, Committer committer, Runnable whenIdle) {
        thread = new Thread(() -> run(committer, whenIdle), name);
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    /** The write waits for the tasks that its loop already has, so that theirs share its commit. */
    void add(PendingWrite write) {
        queue.add(write);
        wakeUps.computeIfAbsent(write.loop(), newWakeUp).request();
    }

    void addAll(List<PendingWrite> writes) {
        if (queue.addAll(writes)) {
            calls.release();
        }
    }

    int size() {
        return queue.size();
    }

    private void run(Committer committer, Runnable whenIdle) {
        long windowEndsNanos = System.nanoTime();
        try {
            while (!closing || !queue.isEmpty()) {
                boolean called = calls.tryAcquire(IDLE_AFTER.toMillis(), TimeUnit.MILLISECONDS);
                LockSupport.parkNanos(windowEndsNanos - System.nanoTime());
                List<PendingWrite> batch = takeBatch();
                if (!batch.isEmpty()) {
                    windowEndsNanos = System.nanoTime() + (batch.size() > 1 ? WINDOW.toNanos() : 0);
                    committer.commit(batch);
                } else if (!called) {
                    whenIdle.run();
                }
            }
        } catch (InterruptedException outOfPatience) {
            LOG.warn("Stopped with writes uncommitted; nobody had been shown them");
        }
    }

    private List<PendingWrite> takeBatch() {
        calls.drainPermits();
        var batch = new ArrayList<PendingWrite>();
        for (PendingWrite next = queue.poll(); next != null; next = queue.poll()) {
            batch.add(next);
            if (batch.size() == MAX_BATCH) {
                calls.release();
                break;
            }
        }
        return batch;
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
    }
}
