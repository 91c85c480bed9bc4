package parlor.server.storage;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Keeps PostgreSQL's log from growing without end, which PostgreSQL itself does not. */
final class DatabaseLog {
    static final long MAX_BYTES = 4 * 1024 * 1024;

    private static final Logger LOG = LoggerFactory.getLogger(DatabaseLog.class);

    private DatabaseLog() {}

    /**
     * Empties a log that is over the limit, into a file beside it that replaces the last such.
     * PostgreSQL holds the log open for appending, so it is copied and not renamed.
     */
    static void trim(Path log) {
        if (log.toFile().length() <= MAX_BYTES) {
            return;
        }
        // Windows refuses this while PostgreSQL runs, so there it waits for the next start.
        try (var file = FileChannel.open(log, StandardOpenOption.WRITE)) {
            try {
                Files.copy(log, Path.of(log + ".1"), StandardCopyOption.REPLACE_EXISTING);
            } finally {
                // On a full disk the room is worth more than the lines.
                file.truncate(0);
            }
        } catch (IOException failure) {
            LOG.debug("Cannot trim {}: {}", log, failure.toString());
        }
    }
}
