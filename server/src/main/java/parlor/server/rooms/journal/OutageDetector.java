package parlor.server.rooms.journal;

import static java.util.Objects.requireNonNullElse;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.storage.Database;
import parlor.server.storage.DiskSpace;

import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Tells whether moves can be stored, and logs each change once. They cannot while the last attempt
 * of one of the writer's threads has failed or is hanging, or while the disk is full.
 */
final class OutageDetector implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(OutageDetector.class);
    private static final Duration HANG = Duration.ofSeconds(3);

    private final DiskSpace disk;
    private final Consumer<Boolean> onAvailability;
    private final ScheduledExecutorService watchdog =
            Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "journal-watch"));
    private final Map<Thread, Long> attemptsBeganNanos = new HashMap<>();
    private final Set<Thread> failing = new HashSet<>();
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
        attemptsBeganNanos.put(Thread.currentThread(), System.nanoTime());
    }

    /** The attempt failed, and another thread will find out why. */
    synchronized void abandoned() {
        attemptsBeganNanos.remove(Thread.currentThread());
    }

    synchronized void answered() {
        abandoned();
        failing.remove(Thread.currentThread());
        if (paused && !shortOfRoom && failing.isEmpty() && !isHanging()) {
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
        abandoned();
        failing.add(Thread.currentThread());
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
        if (isHanging()) {
            pauseForOutage("no answer for " + HANG.toSeconds() + " seconds");
        }
    }

    private boolean isHanging() {
        return attemptsBeganNanos.values().stream()
                .anyMatch(began -> System.nanoTime() - began > HANG.toNanos());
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
