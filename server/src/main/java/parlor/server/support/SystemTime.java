package parlor.server.support;

import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** The machine's own clocks. */
public final class SystemTime implements Timekeeper {
    @Override
    public long nowMillis() {
        return System.currentTimeMillis();
    }

    @Override
    public long steadyMillis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    }

    @Override
    public Timer schedule(long delayMillis, ScheduledExecutorService executor, Runnable task) {
        var scheduled = executor.schedule(task, delayMillis, TimeUnit.MILLISECONDS);
        return () -> scheduled.cancel(false);
    }
}
