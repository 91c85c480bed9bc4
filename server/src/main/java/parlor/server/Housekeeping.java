package parlor.server;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.concurrent.WorkerPool;
import parlor.server.storage.Database;
import parlor.server.time.Alarm;
import parlor.server.time.TimeSource;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.BooleanSupplier;

/** Runs clean-up chores on the SQL pool, until the loop shuts down. */
record Housekeeping(WorkerPool sql, TimeSource time, ScheduledExecutorService loop) {
    private static final Logger LOG = LoggerFactory.getLogger(Housekeeping.class);
    private static final Duration INTERVAL = Duration.ofMinutes(1);

    /** A minute in which {@code onDuty} is false is skipped. */
    void everyMinute(List<Runnable> chores, BooleanSupplier onDuty) {
        new Alarm(time, loop, Runnable::run).set(INTERVAL.toMillis(), () -> {
            everyMinute(chores, onDuty);
            if (onDuty.getAsBoolean()) {
                chores.forEach(this::runNow);
            }
        });
    }

    /**
     * Each run begins this long after the last has ended, and is skipped if {@code onDuty} is
     * false.
     */
    void repeat(Duration interval, Runnable chore, BooleanSupplier onDuty) {
        new Alarm(time, loop, Runnable::run).set(interval.toMillis(), () -> {
            Runnable again = () -> {
                if (!loop.isShutdown()) {
                    loop.execute(() -> repeat(interval, chore, onDuty));
                }
            };
            if (onDuty.getAsBoolean()) {
                sql.run(
                        () -> {
                            chore.run();
                            again.run();
                        },
                        failure -> {
                            report(failure);
                            again.run();
                        });
            } else {
                again.run();
            }
        });
    }

    void runNow(Runnable chore) {
        sql.run(chore, this::report);
    }

    private void report(RuntimeException failure) {
        if ((!Database.isOutage(failure) || Database.isLockTimeout(failure)) && !sql.isClosed()) {
            LOG.warn("A clean-up failed", failure);
        }
    }
}
