package parlor.server.rooms.journal;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.protocol.http.Outcome;
import parlor.server.metrics.Histograms;
import parlor.server.storage.Database;
import parlor.server.storage.DiskSpace;

import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Commits every room's writes, many at a time, on two threads. One only appends moves, by
 * {@link FastAppend}. Whatever that cannot take, or fails to commit, goes to the other and its
 * {@link CheckedAppend}.
 */
public final class JournalWriter implements Journal, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(JournalWriter.class);
    private static final Duration RETRY_PAUSE = Duration.ofMillis(200);

    /** The pause before a blocked write is tried again doubles from this, at most so many times. */
    private static final Duration FIRST_BLOCKED_PAUSE = Duration.ofMillis(8);

    private static final int MOST_DOUBLINGS = 7;

    private final FastAppend fast;
    private final CheckedAppend checked;
    private final Fence fence;
    private final OutageDetector outages;
    private final Runnable onMatchStored;
    private final CommitQueue fastQueue;
    private final CommitQueue checkedQueue;
    private final Timer commitTimes;
    private final DistributionSummary batchSizes;
    private final Counter blockedWrites;

    /**
     * Starts the writer.
     *
     * @param onAvailability hears false when the database goes away, and true when it is back
     * @param onMatchStored runs after a commit that has ended a match
     */
    public JournalWriter(
            CheckedAppend checked,
            DiskSpace disk,
            Consumer<Boolean> onAvailability,
            Runnable onMatchStored,
            MeterRegistry meters) {
        this.fence = checked.fence();
        this.fast = new FastAppend(checked.jdbi(), fence);
        this.checked = checked;
        this.outages = new OutageDetector(disk, onAvailability);
        this.onMatchStored = onMatchStored;
        commitTimes = Histograms.ofDelays(
                meters, "parlor.commit", "How long a commit of the journal takes");
        batchSizes = Histograms.ofCounts(
                meters, "parlor.commit.writes", "How many rooms' writes share a commit");
        blockedWrites = Counter.builder("parlor.journal.blocked")
                .description(
                        "Times that a write was put off, since something that it needs was locked")
                .register(meters);
        // A connection that lay idle would be found dead only by the next move.
        fastQueue = new CommitQueue("journal", this::commitFast, fast::close);
        checkedQueue = new CommitQueue("journal-checked", this::commitChecked, this::probe);
        Gauge.builder("parlor.journal.waiting", () -> fastQueue.size() + checkedQueue.size())
                .description("Writes that wait for the next commit")
                .register(meters);
        fastQueue.start();
        checkedQueue.start();
    }

    @Override
    public void append(Write write, Executor loop, Consumer<Outcome> listener) {
        (FastAppend.takes(write, fence.generation()) ? fastQueue : checkedQueue)
                .add(new PendingWrite(write, loop, listener, 0));
    }

    @Override
    public boolean isShared() {
        return fence.isShared();
    }

    private void commitFast(List<PendingWrite> batch) {
        long beganNanos = System.nanoTime();
        List<Write> writes = PendingWrite.writesOf(batch);
        long generation = FastAppend.oldestGeneration(writes);
        boolean committed = false;
        outages.attempting();
        try {
            committed = fast.commit(writes, generation);
            outages.answered();
        } catch (RuntimeException failure) {
            outages.abandoned();
            writes.forEach(write -> write.claim().doubt());
        }
        if (committed) {
            batch.forEach(pending -> pending.tell(Outcome.COMMITTED));
            measure(beganNanos, batch);
        } else {
            checkedQueue.addAll(batch);
        }
    }

    /** A write that was blocked before goes alone, so that it cannot hold the others up again. */
    private void commitChecked(List<PendingWrite> batch) throws InterruptedException {
        long beganNanos = System.nanoTime();
        List<PendingWrite> fresh =
                batch.stream().filter(each -> each.blocks() == 0).toList();
        if (!fresh.isEmpty()) {
            commitTogether(fresh);
            measure(beganNanos, fresh);
        }
        for (PendingWrite pending : batch) {
            if (pending.blocks() > 0) {
                commitTogether(List.of(pending));
            }
        }
    }

    private void commitTogether(List<PendingWrite> batch) throws InterruptedException {
        List<Write> writes = PendingWrite.writesOf(batch);
        BitSet committed;
        try {
            committed = commitThroughOutages(writes);
        } catch (RuntimeException failure) {
            if (batch.size() > 1) {
                // One room's trouble must not reach the others, so halve the batch until it is
                // alone.
                commitTogether(batch.subList(0, batch.size() / 2));
                commitTogether(batch.subList(batch.size() / 2, batch.size()));
            } else if (Database.isLockTimeout(failure)) {
                putOff(batch.get(0).blockedAgain());
            } else {
                LOG.error(
                        "The database rejected a write of room {}",
                        writes.get(0).room(),
                        failure);
                batch.get(0).tell(Outcome.REJECTED);
            }
            return;
        }
        for (int i = 0; i < batch.size(); i++) {
            batch.get(i).tell(committed.get(i) ? Outcome.COMMITTED : Outcome.FENCED);
        }
        if (writes.stream().anyMatch(Write::endsAMatch)) {
            onMatchStored.run();
        }
    }

    private void putOff(PendingWrite blocked) {
        blockedWrites.increment();
        if (blocked.blocks() == MOST_DOUBLINGS + 1) {
            LOG.warn(
                    "Room {} is paused, since another session holds a lock that it needs",
                    blocked.write().room());
            blocked.tell(Outcome.DELAYED);
        }
        long millis =
                FIRST_BLOCKED_PAUSE.toMillis() << Math.min(blocked.blocks() - 1, MOST_DOUBLINGS);
        CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, Runnable::run)
                .execute(() -> checkedQueue.addAll(List.of(blocked)));
    }

    private BitSet commitThroughOutages(List<Write> writes) throws InterruptedException {
        while (true) {
            outages.attempting();
            try {
                BitSet committed = checked.commit(writes);
                outages.answered();
                return committed;
            } catch (RuntimeException failure) {
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
                boolean blocked = Database.isLockTimeout(failure);
                if (!blocked) {
                    writes.forEach(write -> write.claim().doubt());
                }
                if (blocked || !Database.isOutage(failure)) {
                    outages.answered();
                    throw failure;
                }
                outages.failed(failure);
                Thread.sleep(RETRY_PAUSE.toMillis());
            }
        }
    }

    private void measure(long beganNanos, List<PendingWrite> batch) {
        commitTimes.record(System.nanoTime() - beganNanos, TimeUnit.NANOSECONDS);
        batchSizes.record(batch.size());
    }

    /** Clocks must stop soon after the database goes, even if nobody moves. */
    private void probe() {
        outages.attempting();
        try {
            checked.probe();
            outages.answered();
        } catch (RuntimeException failure) {
            outages.failed(failure);
        }
    }

    /** Commits what is queued, unless the database is away. */
    @Override
    public void close() {
        fastQueue.close();
        checkedQueue.close();
        outages.close();
    }
}
