package parlor.server.backup;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.storage.Database;
import parlor.server.storage.DatabaseAddress;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;

/** When a database was last backed up, which its console shows. */
public final class LastBackup {
    private static final Logger LOG = LoggerFactory.getLogger(LastBackup.class);

    private LastBackup() {}

    /**
     * The backup is whole by now, so it stands even where this cannot be written, as in an older
     * database or a replica.
     */
    public static void note(DatabaseAddress address, Instant takenAt) {
        try (Connection connection = Database.connect(address)) {
            Jdbi.create(connection)
                    .useHandle(handle -> handle.execute(
                            "INSERT INTO last_backup (taken_at) VALUES (?) ON CONFLICT (single) DO UPDATE SET taken_at = excluded.taken_at",
                            takenAt));
        } catch (SQLException | JdbiException failure) {
            LOG.debug("Cannot note the time of a backup: {}", failure.toString());
        }
    }

    public static Optional<Instant> read(Handle handle) {
        return handle.select("SELECT taken_at FROM last_backup")
                .mapTo(Instant.class)
                .findOne();
    }
}
