package parlor.server.rooms.journal;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.storage.Database;
import parlor.server.storage.DiskSpace;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Tells whether moves can be stored, and logs each change once. They cannot while the writer's last
 * attempt has failed or is hanging, or while the disk is full.
 */
final class OutageDetector implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(OutageDetector.class);
    private static final Duration HANG = Duration.ofSeconds(3);

    private final DiskSpace disk;
    private final Consumer<Boolean> onAvailability;
    private final ScheduledExecutorService watchdog =
            Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "journal-watch"));
    private @Nullable Long attemptBeganNanos;
    private boolean shortOfRoom;
    private boolean paused;
    private boolean blamedDisk;

    @SuppressWarnings("FutureReturnValueIgnored")
    OutageDetector(DiskSpace disk, Consumer<Boolean> onAvailability) {
        this.disk = disk;
        this.onAvailability = onAvailability;
        watchdog.scheduleWithFixedDelay(this::check, 500, 500, TimeUnit.MILLISECONDS);
    }

    synchronized void attempting() {
        attemptBeganNanos = System.nanoTime();
    }

    synchronized void answered() {
        attemptBeganNanos = null;
        if (paused && !shortOfRoom) {
            LOG.info(
                    blamedDisk
                            ? "The disk has room again, and play goes on"
                            : "The database is back, and play goes on");
            paused = false;
            blamedDisk = false;
            onAvailability.accept(true);
        }
    }

    synchronized void failed(RuntimeException failure) {
        attemptBeganNanos = null;
        String reason =
                String.valueOf(requireNonNullElse(failure.getCause(), failure).getMessage());
        checkDisk();
        if (Database.isDiskFull(failure)) {
            pauseForDisk(reason);
        } else {
            pauseForOutage(reason);
        }
    }

    private synchronized void check() {
        checkDisk();
        if (attemptBeganNanos != null && System.nanoTime() - attemptBeganNanos > HANG.toNanos()) {
            pauseForOutage("no answer for " + HANG.toSeconds() + " seconds");
        }
    }

    private void checkDisk() {
        Optional<String> shortage = disk.shortage();
        shortOfRoom = shortage.isPresent();
        shortage.ifPresent(this::pauseForDisk);
    }

    private void pauseForDisk(String reason) {
        if (!blamedDisk) {
            blamedDisk = true;
            LOG.error(
                    "The database's disk is full, so every table is paused until there is room: {}",
                    reason);
        }
        pause();
    }

    private void pauseForOutage(String reason) {
        if (!paused) {
            LOG.warn("The database is away, so every table is paused: {}", reason);
        }
        pause();
    }

    private void pause() {
        if (!paused) {
            paused = true;
            onAvailability.accept(false);
        }
    }

    @Override
    public void close() {
        watchdog.shutdownNow();
    }
}
