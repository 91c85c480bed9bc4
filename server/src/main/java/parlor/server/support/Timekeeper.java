package parlor.server.support;

import java.time.Instant;
import java.util.concurrent.ScheduledExecutorService;

/** The source of all time that players can notice, so that tests can move it. */
public interface Timekeeper {
    /** The time of day, in milliseconds since the Unix epoch. */
    long nowMillis();

    /**
     * Milliseconds from an arbitrary start, for measuring waits: it ignores changes to the date.
     */
    long steadyMillis();

    /** Runs a task once, on the given executor, after a delay. */
    Timer schedule(long delayMillis, ScheduledExecutorService executor, Runnable task);

    default Instant now() {
        return Instant.ofEpochMilli(nowMillis());
    }

    /** A scheduled task. */
    interface Timer {
        /** Frees the timer. The task may still run if it was already due. */
        void cancel();
    }
}
