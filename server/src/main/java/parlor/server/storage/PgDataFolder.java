package parlor.server.storage;

import parlor.server.errors.StartupException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;

/** PostgreSQL's own folder within a data folder, and what moving or copying can do to it. */
final class PgDataFolder {
    static final String VERSION_FILE = "PG_VERSION";

    /** PostgreSQL needs these even when they are empty, and many ways of copying leave them out. */
    private static final List<String> OFTEN_EMPTY = List.of(
            "pg_commit_ts",
            "pg_dynshmem",
            "pg_logical/mappings",
            "pg_logical/snapshots",
            "pg_notify",
            "pg_replslot",
            "pg_serial",
            "pg_snapshots",
            "pg_stat",
            "pg_stat_tmp",
            "pg_tblspc",
            "pg_twophase");

    private final Path path;
    private final Optional<Object> identity;

    PgDataFolder(Path path) throws IOException {
        this.path = path;
        identity = identityOf(path);
    }

    /** Throws {@link StartupException} unless this Parlor's PostgreSQL can open the folder. */
    static void checkVersion(Path dataFolder) throws IOException {
        Path file = dataFolder.resolve(EmbeddedPostgres.PGDATA).resolve(VERSION_FILE);
        if (Files.notExists(file)) {
            throw new StartupException("The data in " + dataFolder + " is incomplete: there is no "
                    + file + ". Copy the whole folder again, or restore a backup into a new one.");
        }
        String version = Files.readString(file).strip();
        if (!version.equals(PostgresPrograms.MAJOR_VERSION)) {
            throw new StartupException(
                    "The data in %s is for PostgreSQL %s, and this Parlor has %s. It was left untouched. Run 'parlor backup FILE' on it with the Parlor that made it, then 'parlor restore FILE --data NEW_FOLDER' with this one."
                            .formatted(dataFolder, version, PostgresPrograms.MAJOR_VERSION));
        }
    }

    /** Puts back what a zip file, a memory stick or a shared drive does not keep. */
    void repair() throws IOException {
        OwnerOnly.closeToOthers(path);
        for (String name : OFTEN_EMPTY) {
            Files.createDirectories(path.resolve(name));
        }
    }

    /** Whether the folder has left its path, even if another has taken its place. */
    boolean hasMoved() throws IOException {
        try {
            return !identityOf(path).equals(identity);
        } catch (NoSuchFileException gone) {
            return true;
        }
    }

    /** Empty on Windows, where a folder in use cannot be moved. */
    private static Optional<Object> identityOf(Path folder) throws IOException {
        return Optional.ofNullable(
                Files.readAttributes(folder, BasicFileAttributes.class).fileKey());
    }
}
