package parlor.server.testing;

import parlor.server.time.SystemTime;
import parlor.server.time.TimeSource;

import java.util.concurrent.ScheduledExecutorService;

/** A manual clock, except that waits as short as a bot's pause are over almost at once. */
public final class QuickBots implements TimeSource {
    private static final long LONGEST_BOT_WAIT_MILLIS = 8000;

    /** Clean-ups repeat every few whole seconds. At a bot's pace they would keep a core busy. */
    private static final long WHOLE_SECONDS_MILLIS = 200;

    private static final SystemTime REAL = SystemTime.shared();

    private final ManualTime time;

    public QuickBots(ManualTime time) {
        this.time = time;
    }

    @Override
    public long nowMillis() {
        return time.nowMillis();
    }

    @Override
    public long steadyMillis() {
        return time.steadyMillis();
    }

    @Override
    public Timer schedule(long delayMillis, ScheduledExecutorService executor, Runnable task) {
        return delayMillis < LONGEST_BOT_WAIT_MILLIS
                ? REAL.schedule(
                        delayMillis > 0 && delayMillis % 1000 == 0 ? WHOLE_SECONDS_MILLIS : 1,
                        executor,
                        task)
                : time.schedule(delayMillis, executor, task);
    }
}
