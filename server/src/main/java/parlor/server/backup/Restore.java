package parlor.server.backup;

import static java.util.Objects.requireNonNullElse;

import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.postgresql.copy.PGCopyOutputStream;

import parlor.server.errors.StartupException;
import parlor.server.memes.UncleanedPictures;
import parlor.server.storage.Database;
import parlor.server.storage.DatabaseAddress;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Puts a backup into an empty database. Migrating to the backup's version, loading and migrating on
 * are one transaction, so however it ends, the database is either whole or still empty.
 */
public final class Restore {
    private final DatabaseAddress address;
    private final Schema schema;
    private final BackupReader reader;

    private Restore(DatabaseAddress address, Schema schema, BackupReader reader) {
        this.address = address;
        this.schema = schema;
        this.reader = reader;
    }

    /**
     * Reads a backup to its end, without a database.
     *
     * @param name what messages call the file
     * @throws StartupException if it is damaged, or from a newer Parlor
     */
    public static Contents check(InputStream file, String name) throws IOException {
        var reader = new BackupReader(file, name);
        for (Manifest.Table table : reader.manifest().tables()) {
            reader.copyRows(table, OutputStream.nullOutputStream());
        }
        return reader.finish();
    }

    /**
     * Restores a backup, which had best have passed {@link #check} for the clearer message. What it
     * gives leaves out any table that someone had added beside Parlor's, as the database does.
     *
     * @param place what messages call the database
     * @throws StartupException with nothing changed
     */
    public static Contents into(
            DatabaseAddress address, String place, InputStream file, String name) {
        var reader = new BackupReader(file, name);
        try (Connection connection = Database.connect(address)) {
            var schema = new Schema(Jdbi.create(connection).open());
            schema.prepareSession();
            connection.setAutoCommit(false);
            var restore = new Restore(address, schema, reader);
            restore.makeTables(place, name);
            Contents contents = restore.fillTables();
            connection.commit();
            return contents;
        } catch (SQLException | JdbiException | IOException failure) {
            Throwable cause = failure instanceof IOException
                    ? requireNonNullElse(failure.getCause(), failure)
                    : failure;
            throw new StartupException("Cannot restore into " + place, cause);
        }
    }

    private void makeTables(String place, String name) throws SQLException {
        Manifest manifest = reader.manifest();
        // The count finds out a server, or another restore, that set the database up just now.
        if (!schema.isEmpty()
                || migrateTo(manifest.schemaVersion()) != schema.migrations().size()) {
            throw new StartupException(
                    "The database at " + place
                            + " is not empty, and was left untouched. Restore into a new data folder or an empty database.");
        }
        if (!schema.migrations().equals(manifest.migrations())
                || !manifest.tables().containsAll(schema.tables())) {
            throw new StartupException(
                    name + " has other tables than any release of Parlor up to this one makes.");
        }
    }

    private Contents fillTables() throws SQLException, IOException {
        List<Manifest.Table> tables = schema.tables();
        List<Schema.Suspension> suspensions = schema.suspensions();
        for (Schema.Suspension suspension : suspensions) {
            schema.execute(suspension.suspendSql());
        }
        // The backup has any rows that a migration put in.
        schema.execute("TRUNCATE " + Schema.namesOf(tables));
        for (Manifest.Table table : reader.manifest().tables()) {
            if (tables.contains(table)) {
                load(table);
            } else {
                reader.copyRows(table, OutputStream.nullOutputStream());
            }
        }
        Contents read = reader.finish();
        reader.manifest().sequences().forEach(schema::setSequence);
        schema.execute("ANALYZE " + Schema.namesOf(tables));
        for (Schema.Suspension suspension : suspensions) {
            schema.execute(suspension.restoreSql());
        }
        migrateTo("latest");
        UncleanedPictures.cleanAll(schema.handle());
        return new Contents(
                read.takenAt(),
                tables.stream()
                        .map(Manifest.Table::name)
                        .collect(Collectors.toMap(table -> table, read::rowsOf)));
    }

    private void load(Manifest.Table table) throws SQLException, IOException {
        var rows = new PGCopyOutputStream(
                schema.copier()
                        .copyIn("COPY %s (%s) FROM STDIN"
                                .formatted(
                                        Schema.quoted(table.name()),
                                        Schema.quoted(table.columns()))),
                Format.BUFFER_BYTES);
        reader.copyRows(table, rows);
        rows.endCopy();
    }

    private int migrateTo(String version) throws SQLException {
        return Database.migrateWithin(address, schema.handle().getConnection(), version);
    }
}
