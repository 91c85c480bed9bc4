package parlor.server.time;

import java.time.Instant;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.LongConsumer;

/** The source of all time that players can notice, so that tests can move it. */
public interface TimeSource {
    /**
     * The time of day, in milliseconds since the Unix epoch. It can jump either way, so the age of
     * something stored is judged with {@link Uptime}.
     */
    long nowMillis();

    /**
     * Milliseconds from an arbitrary start, for measuring waits. It ignores changes to the date,
     * and stands still while the process is frozen.
     */
    long steadyMillis();

    /** Runs a task once, on the given executor, after a delay by {@link #steadyMillis}. */
    Timer schedule(long delayMillis, ScheduledExecutorService executor, Runnable task);

    /**
     * Reports each freeze of the process and each leap forward of the date, which is all that a
     * suspended machine sees. The listener gets its length in milliseconds, and must neither block
     * nor throw. Closing the result stops the reports.
     */
    default AutoCloseable onDowntime(LongConsumer listener) {
        return () -> {};
    }

    default Instant now() {
        return Instant.ofEpochMilli(nowMillis());
    }

    /** A scheduled task. */
    interface Timer {
        /** Frees the timer. The task may still run if it was already due. */
        void cancel();
    }
}
