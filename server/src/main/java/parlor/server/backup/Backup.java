package parlor.server.backup;

import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

import parlor.server.errors.StartupException;
import parlor.server.storage.Database;
import parlor.server.storage.DatabaseAddress;

import java.io.IOException;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;

/** Copies a database as it was at one instant. It only reads, and holds up no game. */
public final class Backup {
    private Backup() {}

    /**
     * Writes a backup, without migrating the database first.
     *
     * @param place what messages call the database
     * @throws IOException if the output fails
     * @throws StartupException if the database does, or is not this Parlor's or an older one's
     */
    public static Contents write(DatabaseAddress address, String place, OutputStream out)
            throws IOException {
        try (Connection connection = Database.connect(address)) {
            var schema = new Schema(Jdbi.create(connection).open());
            schema.prepareSession();
            return copy(schema, beginSnapshot(schema, place), out);
        } catch (SQLException | JdbiException failure) {
            throw new StartupException("Cannot read the database at " + place, failure);
        }
    }

    private static Manifest beginSnapshot(Schema schema, String place) throws SQLException {
        List<Manifest.Migration> migrations = schema.migrations();
        if (migrations.isEmpty()) {
            throw new StartupException("There is no Parlor data in " + place + ".");
        }
        if (!migrations.stream().allMatch(Manifest.Migration::isKnown)) {
            throw new StartupException("The database at " + place
                    + " was set up by a newer Parlor or another program, and was left untouched.");
        }
        List<Manifest.Table> tables = schema.tables();
        Connection connection = schema.handle().getConnection();
        connection.setAutoCommit(false);
        schema.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
        // Before the snapshot, to which a table that a migration then rewrote would look empty.
        schema.execute("LOCK TABLE " + Schema.namesOf(tables) + " IN ACCESS SHARE MODE");
        if (!schema.migrations().equals(migrations)) {
            throw new StartupException("The database at " + place
                    + " is being upgraded. Try again when that is done.");
        }
        return new Manifest(
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                connection.getMetaData().getDatabaseMajorVersion(),
                migrations,
                tables,
                schema.sequences());
    }

    private static Contents copy(Schema schema, Manifest manifest, OutputStream out)
            throws IOException, SQLException {
        var writer = new BackupWriter(out, manifest);
        var rows = new LinkedHashMap<String, Long>();
        for (Manifest.Table table : manifest.tables()) {
            OutputStream lines = writer.beginTable(table.name());
            // The driver's own loop would blame the database for a full disk.
            var copy = schema.copier()
                    .copyOut("COPY (SELECT %s FROM %s) TO STDOUT"
                            .formatted(
                                    Schema.quoted(table.columns()), Schema.quoted(table.name())));
            for (byte[] row = copy.readFromCopy(); row != null; row = copy.readFromCopy()) {
                lines.write(row);
            }
            writer.endTable();
            rows.put(table.name(), copy.getHandledRowCount());
        }
        writer.finish();
        return new Contents(Instant.parse(manifest.takenAt()), rows);
    }
}
