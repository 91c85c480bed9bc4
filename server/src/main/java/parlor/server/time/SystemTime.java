package parlor.server.time;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.server.concurrent.DaemonThreads;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/** The machine's own clocks, less the time in which the process did not run. */
public final class SystemTime implements TimeSource {
    private static final long TICK_MILLIS = 250;

    /** A gap between ticks that is longer than this is a freeze, and no ordinary pause. */
    static final long LONGEST_GAP_MILLIS = 2_000;

    /** After a freeze, timers wait this long, so that their owners hear of it first. */
    static final long GRACE_MILLIS = 1_000;

    /** The clocks at the last tick, the total of the freezes so far, and when their grace ends. */
    private record Tick(long monotonic, long wall, long frozen, long graceEnds) {}

    private final LongSupplier monotonic;
    private final LongSupplier wall;
    private final List<LongConsumer> listeners = new CopyOnWriteArrayList<>();
    private volatile Tick last;

    /** Both clocks are in milliseconds. Whoever makes one this way must call {@link #tick}. */
    SystemTime(LongSupplier monotonic, LongSupplier wall) {
        this.monotonic = monotonic;
        this.wall = wall;
        long now = monotonic.getAsLong();
        last = new Tick(now, wall.getAsLong(), 0, now);
    }

    /** The process has one, with a thread that watches for freezes. */
    public static SystemTime shared() {
        return Shared.TIME;
    }

    private static SystemTime start() {
        var time = new SystemTime(
                () -> TimeUnit.NANOSECONDS.toMillis(System.nanoTime()), System::currentTimeMillis);
        var unused = Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("clock"))
                .scheduleWithFixedDelay(
                        time::tick, TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
        return time;
    }

    void tick() {
        Tick before = last;
        long now = monotonic.getAsLong();
        long date = wall.getAsLong();
        long gap = now - before.monotonic();
        long counted = Math.min(gap, LONGEST_GAP_MILLIS);
        long missed = Math.max(gap, date - before.wall()) - counted;
        boolean wasDown = gap > counted || missed > LONGEST_GAP_MILLIS;
        last = new Tick(
                now,
                date,
                before.frozen() + gap - counted,
                wasDown ? now + GRACE_MILLIS : before.graceEnds());
        if (wasDown) {
            listeners.forEach(listener -> listener.accept(missed));
        }
    }

    @Override
    public long nowMillis() {
        return wall.getAsLong();
    }

    @Override
    public long steadyMillis() {
        // Another thread may wake from a freeze before the next tick has measured it.
        Tick tick = last;
        return Math.min(monotonic.getAsLong(), tick.monotonic() + LONGEST_GAP_MILLIS)
                - tick.frozen();
    }

    @Override
    public AutoCloseable onDowntime(LongConsumer listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    @Override
    public Timer schedule(long delayMillis, ScheduledExecutorService executor, Runnable task) {
        var timer = new SteadyTimer(steadyMillis() + delayMillis, executor, task);
        timer.wakeAfter(delayMillis);
        return timer;
    }

    private boolean isJustAfterFreeze() {
        Tick tick = last;
        long now = monotonic.getAsLong();
        return now < tick.graceEnds() || now - tick.monotonic() > LONGEST_GAP_MILLIS;
    }

    /** Starts the thread at first use. */
    private static final class Shared {
        static final SystemTime TIME = start();
    }

    /** An executor's own timers count a freeze, so this one looks again when it wakes. */
    private final class SteadyTimer implements Timer, Runnable {
        private final long due;
        private final ScheduledExecutorService executor;
        private final Runnable task;
        private volatile @Nullable Future<?> waking;
        private volatile boolean cancelled;

        SteadyTimer(long due, ScheduledExecutorService executor, Runnable task) {
            this.due = due;
            this.executor = executor;
            this.task = task;
        }

        void wakeAfter(long millis) {
            waking = executor.schedule(this, millis, TimeUnit.MILLISECONDS);
        }

        @Override
        public void run() {
            if (cancelled) {
                return;
            }
            long left = isJustAfterFreeze() ? TICK_MILLIS : due - steadyMillis();
            if (left > 0) {
                wakeAfter(left);
            } else {
                task.run();
            }
        }

        @Override
        public void cancel() {
            cancelled = true;
            requireNonNull(waking).cancel(false);
        }
    }
}
