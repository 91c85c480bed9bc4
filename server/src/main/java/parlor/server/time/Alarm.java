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
    private long timerMillis;
    private long dueMillis;
    private Runnable task = () -> {};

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
    public void set(long delayMillis, Runnable newTask) {
        task = newTask;
        dueMillis = time.steadyMillis() + delayMillis;
        // Every move puts its room's alarm off. A timer that is too early is kept, and then waits
        // again.
        if (timer == null || dueMillis < timerMillis) {
            startTimer(delayMillis);
        }
    }

    private void startTimer(long delayMillis) {
        cancel();
        int thisGeneration = generation;
        timerMillis = dueMillis;
        timer = time.schedule(delayMillis, executor, () -> {
            if (generation == thisGeneration) {
                timer = null;
                ring();
            }
        });
    }

    private void ring() {
        long left = dueMillis == timerMillis ? 0 : dueMillis - time.steadyMillis();
        if (left > 0) {
            startTimer(left);
        } else {
            runner.execute(task);
        }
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
