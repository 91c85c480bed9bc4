package parlor.server.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.regex.Pattern;

/** Keeps PostgreSQL's log from growing without end, which PostgreSQL itself does not. */
final class DatabaseLog {
    static final long MAX_BYTES = 4 * 1024 * 1024;

    private static final Logger LOG = LoggerFactory.getLogger(DatabaseLog.class);

    /** A connection that comes too early is refused with the same word. */
    private static final Pattern FAILURE =
            Pattern.compile("(?:FATAL|PANIC): +(?! |the database system is)(.+)");

    private DatabaseLog() {}

    /** The first reason for stopping that PostgreSQL gave after the log had this length. */
    static Optional<String> failureSince(Path log, long length) {
        try (InputStream file = Files.newInputStream(log)) {
            file.skipNBytes(length);
            return FAILURE.matcher(new String(file.readAllBytes(), UTF_8))
                    .results()
                    .findFirst()
                    .map(found -> found.group(1));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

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
