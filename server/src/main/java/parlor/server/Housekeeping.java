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

/** Runs the features' clean-up chores on the SQL pool once a minute, until the loop shuts down. */
final class Housekeeping {
    private static final Logger LOG = LoggerFactory.getLogger(Housekeeping.class);
    private static final Duration INTERVAL = Duration.ofMinutes(1);

    private final List<Runnable> chores;

    /** In a cluster, true of one node at a time. */
    private final BooleanSupplier onDuty;

    private final WorkerPool sql;
    private final Alarm alarm;

    Housekeeping(
            List<Runnable> chores,
            BooleanSupplier onDuty,
            WorkerPool sql,
            TimeSource time,
            ScheduledExecutorService loop) {
        this.chores = chores;
        this.onDuty = onDuty;
        this.sql = sql;
        this.alarm = new Alarm(time, loop, Runnable::run);
    }

    void start() {
        alarm.set(INTERVAL.toMillis(), () -> {
            start();
            if (onDuty.getAsBoolean()) {
                runNow();
            }
        });
    }

    void runNow() {
        chores.forEach(chore -> sql.run(chore, Housekeeping::report));
    }

    private static void report(RuntimeException failure) {
        if (!Database.isOutage(failure)) {
            LOG.warn("A clean-up failed", failure);
        }
    }
}
