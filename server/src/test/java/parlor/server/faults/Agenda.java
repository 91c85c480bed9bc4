package parlor.server.faults;

import parlor.server.time.TimeSource;

import java.time.Instant;
import java.util.Comparator;
import java.util.TreeSet;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.ObjLongConsumer;

/** Simulated time: everything that will happen, done one step at a time on the caller's thread. */
final class Agenda {
    private record Step(long at, long order, Runnable task) {}

    private final TreeSet<Step> steps =
            new TreeSet<>(Comparator.comparingLong(Step::at).thenComparingLong(Step::order));
    private long now = Instant.parse("2030-01-01T00:00:00Z").toEpochMilli();
    private long planned;

    long nowMillis() {
        return now;
    }

    /** Steps that fall due together are taken in the order planned. */
    TimeSource.Timer after(long millis, Runnable task) {
        var step = new Step(now + Math.max(0, millis), planned++, task);
        steps.add(step);
        return () -> steps.remove(step);
    }

    void step() {
        Step next = steps.pollFirst();
        now = next.at();
        next.task().run();
    }

    /** An executor with no threads, which hands each task and its delay to the planner. */
    static ScheduledThreadPoolExecutor executor(ObjLongConsumer<Runnable> planner) {
        return new ScheduledThreadPoolExecutor(0) {
            @Override
            public void execute(Runnable task) {
                planner.accept(task, 0);
            }

            @Override
            public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
                planner.accept(task, unit.toMillis(delay));
                return null;
            }
        };
    }
}
