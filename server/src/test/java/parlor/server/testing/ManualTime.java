package parlor.server.testing;

import parlor.server.time.TimeSource;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.LongConsumer;

/** A clock that moves only when told to. */
public final class ManualTime implements TimeSource {
    private static final class Pending {
        long due;
        ScheduledExecutorService executor;
        Runnable task;
    }

    private final Set<Pending> timers = new LinkedHashSet<>();
    private long now = Instant.parse("2030-01-01T00:00:00Z").toEpochMilli();
    private long shift;
    private final List<LongConsumer> listeners = new CopyOnWriteArrayList<>();

    @Override
    public synchronized long nowMillis() {
        return now + shift;
    }

    @Override
    public synchronized long steadyMillis() {
        return now;
    }

    @Override
    public AutoCloseable onDowntime(LongConsumer listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    /** Moves the date alone, either way. Forward, it is also all that a freeze leaves to see. */
    public void moveDate(Duration by) {
        synchronized (this) {
            shift += by.toMillis();
        }
        if (!by.isNegative()) {
            listeners.forEach(listener -> listener.accept(by.toMillis()));
        }
    }

    @Override
    public synchronized Timer schedule(
            long delayMillis, ScheduledExecutorService executor, Runnable task) {
        if (delayMillis <= 0) {
            executor.execute(task);
            return () -> {};
        }
        var pending = new Pending();
        pending.due = now + delayMillis;
        pending.executor = executor;
        pending.task = task;
        timers.add(pending);
        return () -> cancel(pending);
    }

    private synchronized void cancel(Pending pending) {
        timers.remove(pending);
    }

    /** Jumps ahead, and returns once every timer that fell due has run. */
    public void advance(Duration duration) {
        List<Pending> due;
        synchronized (this) {
            now += duration.toMillis();
            timers.removeIf(timer -> timer.executor.isShutdown());
            due = timers.stream()
                    .filter(timer -> timer.due <= now)
                    .sorted(Comparator.comparing(timer -> timer.due))
                    .toList();
            due.forEach(timers::remove);
        }
        due.stream()
                .map(timer -> CompletableFuture.runAsync(timer.task, timer.executor))
                .toList()
                .forEach(CompletableFuture::join);
    }

    public synchronized int pendingTimers() {
        return timers.size();
    }
}
