package parlor.server.cli;

import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

import parlor.server.errors.StartupException;
import parlor.server.memes.UncleanedPictures;
import parlor.server.storage.Database;
import parlor.server.storage.DatabaseAddress;
import parlor.server.storage.EmbeddedAccess;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;

/** The flags that say where the data is, for every command that touches it. */
@SuppressWarnings("NullAway.Init")
final class DatabaseOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            defaultValue = "parlor-data",
            description = "The embedded database's folder (default: parlor-data).")
    private Path data;

    @Option(
            names = "--database-url",
            paramLabel = "URL",
            description =
                    "Use this PostgreSQL (15 or newer) instead: postgres:// or JDBC. Give one with a password as PARLOR_DATABASE_URL, since other users can read a flag.")
    private @Nullable String databaseUrl;

    Path dataFolder() {
        return data;
    }

    /** Null for the embedded database. */
    @Nullable
    DatabaseAddress external() {
        EnvironmentDefaults.refuseTypos(spec);
        var typed = spec.commandLine().getParseResult();
        if (typed.hasMatchedOption("--data") && typed.hasMatchedOption("--database-url")) {
            throw new ParameterException(
                    spec.commandLine(), "Give --data or --database-url, not both.");
        }
        // A flag outranks a variable.
        return databaseUrl == null || typed.hasMatchedOption("--data")
                ? null
                : DatabaseAddress.parse(databaseUrl, EnvironmentDefaults.of(spec));
    }

    /** False for a data folder that has no database yet, which {@link #withDatabase} would make. */
    boolean exists() {
        return external() != null || EmbeddedAccess.exists(data);
    }

    /** The folder or the database, fit to print. */
    String place() {
        DatabaseAddress external = external();
        return String.valueOf(external == null ? data.toAbsolutePath().normalize() : external);
    }

    /** For a command that has nothing to do in a new folder. */
    void requireExists() {
        if (!exists()) {
            throw new StartupException("There is no Parlor data in " + place()
                    + ". Give the --data or --database-url that the server is started with.");
        }
    }

    /** Works on the migrated database, whether or not a server is running on it. */
    <T> T withDatabase(Function<Jdbi, T> work) {
        return attempt(address -> run(address, work));
    }

    /** The same, for work that an older server on this database would not notice. */
    <T> T withCurrentServer(Function<Jdbi, T> work) {
        return attempt(address -> {
            if (Database.isServedByOlderRelease(address)) {
                throw new StartupException("An older Parlor is running on " + place()
                        + ". Restart it as this release first.");
            }
            return run(address, work);
        });
    }

    private <T> T attempt(Work<T> work) {
        try {
            return withAddress(work);
        } catch (IOException failure) {
            throw new StartupException("Cannot stop the database in " + data, failure);
        }
    }

    /** Something done to a database as it is. */
    interface Work<T> {
        T on(DatabaseAddress address) throws IOException;
    }

    /** The same without migrating. Work that fails leaves no new data folder behind. */
    <T> T withAddress(Work<T> work) throws IOException {
        DatabaseAddress external = external();
        if (external != null) {
            return work.on(external);
        }
        EmbeddedAccess embedded = EmbeddedAccess.to(data);
        T result;
        try {
            result = work.on(embedded.address());
        } catch (IOException | RuntimeException failure) {
            embedded.abandon();
            throw failure;
        }
        embedded.close();
        return result;
    }

    private static <T> T run(DatabaseAddress address, Function<Jdbi, T> work) {
        try (Database database = Database.open(address, 1)) {
            database.jdbi().useHandle(UncleanedPictures::cleanAll);
            return work.apply(database.jdbi());
        } catch (JdbiException failure) {
            throw new StartupException("The database at " + address + " failed", failure);
        }
    }
}
