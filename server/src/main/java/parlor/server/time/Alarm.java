package parlor.server.time;

import org.jspecify.annotations.Nullable;

import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;

/**
 * A timer that can be set again, and that never rings once cancelled. Use it on its executor only.
 */
public final class Alarm {
    private final TimeSource time;
    private final ScheduledExecutorService executor;
    private final Executor ringer;
    private TimeSource.@Nullable Timer timer;
    private int setting;

    /**
     * Makes an alarm that is not set.
     *
     * @param ringer called on the executor to run each task, so that an owner can wrap them all
     */
    public Alarm(TimeSource time, ScheduledExecutorService executor, Executor ringer) {
        this.time = time;
        this.executor = executor;
        this.ringer = ringer;
    }

    /** Replaces whatever was set before. */
    public void set(long delayMillis, Runnable task) {
        cancel();
        int thisSetting = setting;
        timer = time.schedule(delayMillis, executor, () -> {
            if (setting == thisSetting) {
                timer = null;
                ringer.execute(task);
            }
        });
    }

    public void cancel() {
        setting++;
        if (timer != null) {
            timer.cancel();
            timer = null;
        }
    }

    public boolean isSet() {
        return timer != null;
    }
}
