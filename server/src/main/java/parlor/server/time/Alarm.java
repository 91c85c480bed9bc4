package parlor.server.time;

import org.jspecify.annotations.Nullable;

import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;

/**
 * A timer that can be set again, and that never fires once cancelled. Use it on its executor only.
 */
public final class Alarm {
    private final TimeSource time;
    private final ScheduledExecutorService executor;
    private final Executor runner;
    private TimeSource.@Nullable Timer timer;
    private int generation;

    /**
     * Makes an alarm that is not set.
     *
     * @param runner called on the executor to run each task, so that an owner can wrap them all
     */
    public Alarm(TimeSource time, ScheduledExecutorService executor, Executor runner) {
        this.time = time;
        this.executor = executor;
        this.runner = runner;
    }

    /** Replaces whatever was set before. */
    public void set(long delayMillis, Runnable task) {
        cancel();
        int thisGeneration = generation;
        timer = time.schedule(delayMillis, executor, () -> {
            if (generation == thisGeneration) {
                timer = null;
                runner.execute(task);
            }
        });
    }

    public void cancel() {
        generation++;
        if (timer != null) {
            timer.cancel();
            timer = null;
        }
    }

    public boolean isSet() {
        return timer != null;
    }
}
