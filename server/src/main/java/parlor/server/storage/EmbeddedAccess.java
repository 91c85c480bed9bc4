package parlor.server.storage;

import org.jspecify.annotations.Nullable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/**
 * A command's way into a data folder's database: through the server that is running on it, or else
 * by starting it until this is closed.
 */
public final class EmbeddedAccess implements AutoCloseable {
    /** For a server that has the folder, but is starting or stopping its database. */
    private static final Duration TIMEOUT = Duration.ofMinutes(1);

    private static final Duration PAUSE = Duration.ofMillis(100);

    private final DatabaseAddress address;
    private final @Nullable EmbeddedPostgres started;
    private final @Nullable Path madeFolder;

    private EmbeddedAccess(
            DatabaseAddress address,
            @Nullable EmbeddedPostgres started,
            @Nullable Path madeFolder) {
        this.address = address;
        this.started = started;
        this.madeFolder = madeFolder;
    }

    /** Whether Parlor has ever set up a database in this folder. */
    public static boolean exists(Path dataFolder) {
        return !Files.notExists(dataFolder.resolve(EmbeddedPostgres.PGDATA));
    }

    /**
     * Reaches the database, setting it up if there is none.
     *
     * @throws StartupException if the folder cannot be used
     */
    public static EmbeddedAccess to(Path dataFolder) {
        for (long tries = TIMEOUT.dividedBy(PAUSE); ; tries--) {
            try {
                boolean isNew = Files.notExists(dataFolder, LinkOption.NOFOLLOW_LINKS);
                EmbeddedPostgres started = EmbeddedPostgres.start(dataFolder);
                return new EmbeddedAccess(started.address(), started, isNew ? dataFolder : null);
            } catch (FolderInUseException inUse) {
                Optional<DatabaseAddress> running = EmbeddedPostgres.runningIn(dataFolder);
                if (running.isPresent()) {
                    return new EmbeddedAccess(running.get(), null, null);
                }
                if (tries == 0) {
                    throw inUse;
                }
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
    }

    public DatabaseAddress address() {
        return address;
    }

    /** Closes this, and removes the folder if it was made for it. */
    public void abandon() throws IOException {
        close();
        if (madeFolder != null) {
            DataFolder.deleteTree(madeFolder);
        }
    }

    @Override
    public void close() throws IOException {
        if (started != null) {
            started.close();
        }
    }
}
