package parlor.server.rooms.journal;

import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Tells from the writer's attempts whether the database is away: one failed, or one is hanging. */
final class OutageWatch implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(OutageWatch.class);
    private static final Duration HANG = Duration.ofSeconds(3);

    private final Consumer<Boolean> onAvailability;
    private final ScheduledExecutorService watchdog =
            Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "journal-watch"));
    private @Nullable Long attemptBeganNanos;
    private boolean away;

    @SuppressWarnings("FutureReturnValueIgnored")
    OutageWatch(Consumer<Boolean> onAvailability) {
        this.onAvailability = onAvailability;
        watchdog.scheduleWithFixedDelay(this::checkForHang, 500, 500, TimeUnit.MILLISECONDS);
    }

    synchronized void attempting() {
        attemptBeganNanos = System.nanoTime();
    }

    synchronized void answered() {
        attemptBeganNanos = null;
        if (away) {
            away = false;
            LOG.info("The database is back, and play goes on");
            onAvailability.accept(true);
        }
    }

    synchronized void failed(String reason) {
        attemptBeganNanos = null;
        if (!away) {
            away = true;
            LOG.warn("The database is away, so every table is paused: {}", reason);
            onAvailability.accept(false);
        }
    }

    private synchronized void checkForHang() {
        if (attemptBeganNanos != null && System.nanoTime() - attemptBeganNanos > HANG.toNanos()) {
            failed("no answer for " + HANG.toSeconds() + " seconds");
        }
    }

    @Override
    public void close() {
        watchdog.shutdownNow();
    }
}
