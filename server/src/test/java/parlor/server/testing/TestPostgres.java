package parlor.server.testing;

import org.apache.commons.io.file.PathUtils;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

import parlor.server.packs.PackLibrary;
import parlor.server.storage.Database;
import parlor.server.storage.DatabaseAddress;
import parlor.server.storage.EmbeddedPostgres;
import parlor.server.storage.FolderInUseException;
import parlor.server.storage.UserRows;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;

/** One real PostgreSQL for each test process, with a fresh database for whoever asks. */
public final class TestPostgres {
    private static Path folder;
    private static final EmbeddedPostgres SERVER = startInFirstFreeFolder();
    private static final KeptSession ADMIN = new KeptSession(jdbi(SERVER.address()));
    private static final String MIGRATED = "test_migrated";
    private static final String STOCKED = "test_stocked";
    private static final AtomicInteger MADE = new AtomicInteger();

    static {
        jdbi(SERVER.address()).useHandle(handle -> {
            economise(handle);
            handle.createQuery("SELECT datname FROM pg_database WHERE datname LIKE 'test%'")
                    .mapTo(String.class)
                    .list()
                    .forEach(left -> handle.execute("DROP DATABASE " + left + " WITH (FORCE)"));
        });
        Database.open(create(MIGRATED, "template1"), 1).close();
        try (Database template = Database.open(create(STOCKED, MIGRATED), 1)) {
            new PackLibrary(TestServer.BUILT_IN_PACKS, template.jdbi())
                    .follow(template)
                    .close();
        } catch (Exception failure) {
            throw new IllegalStateException("Cannot prepare the template database", failure);
        }
    }

    private TestPostgres() {}

    private static EmbeddedPostgres startInFirstFreeFolder() {
        for (int number = 1; ; number++) {
            try {
                folder = Path.of("target", "test-postgres-" + number);
                return EmbeddedPostgres.start(folder);
            } catch (FolderInUseException anotherTestProcessHasIt) {
                // Try the next.
            }
        }
    }

    /**
     * Each test opens a dozen connections to a new database. Stretching the password for each, and
     * vacuuming databases that are done with, would cost more than most tests do. No test cuts the
     * power, so none can tell whether a commit has been flushed.
     */
    private static void economise(Handle handle) {
        handle.execute("SET scram_iterations = 1");
        handle.execute("ALTER ROLE postgres PASSWORD '" + SERVER.address().password() + "'");
        handle.execute("ALTER SYSTEM SET autovacuum = off");
        handle.execute("ALTER SYSTEM SET fsync = off");
        handle.execute("ALTER SYSTEM SET full_page_writes = off");
        handle.execute("SELECT pg_reload_conf()");
    }

    /** Gives a new data folder the programs, which takes a fraction of the time to unpack them. */
    public static Path withPrograms(Path dataFolder) {
        try (var unpacked = Files.newDirectoryStream(folder, "postgres-*")) {
            Files.createDirectories(dataFolder);
            for (Path programs : unpacked) {
                Path copy = dataFolder.resolve(programs.getFileName());
                if (Files.notExists(copy)) {
                    PathUtils.copyDirectory(programs, copy, LinkOption.NOFOLLOW_LINKS);
                }
            }
            return dataFolder;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** An empty one. */
    public static DatabaseAddress newDatabase() {
        return create("test" + MADE.incrementAndGet(), "template1");
    }

    /** A copy of one that is already migrated, which is far quicker than migrating each. */
    public static DatabaseAddress newMigratedDatabase() {
        return create("test" + MADE.incrementAndGet(), MIGRATED);
    }

    /** The same, with the built-in pictures that a server's first start would store. */
    static DatabaseAddress newStockedDatabase() {
        return create("test" + MADE.incrementAndGet(), STOCKED);
    }

    private static DatabaseAddress create(String name, String template) {
        DatabaseAddress admin = SERVER.address();
        ADMIN.execute("CREATE DATABASE " + name + " STRATEGY file_copy TEMPLATE " + template);
        return new DatabaseAddress(
                admin.jdbcUrl().replaceFirst("postgres$", name), admin.user(), admin.password());
    }

    /** Dropped early, a database's pages never have to be written to the disk. */
    static void drop(DatabaseAddress database) {
        String name = database.jdbcUrl().replaceFirst(".*/", "");
        ADMIN.execute("DROP DATABASE IF EXISTS " + name + " WITH (FORCE)");
    }

    public static Jdbi jdbi(DatabaseAddress address) {
        return UserRows.bindingUsers(
                Jdbi.create(address.jdbcUrl(), address.user(), address.password()));
    }

    public static int port() {
        return URI.create(SERVER.address().jdbcUrl().substring("jdbc:".length()))
                .getPort();
    }

    /** The same database, reached through a relay to {@link #port}. */
    public static DatabaseAddress through(Relay relay, DatabaseAddress address) {
        return new DatabaseAddress(
                address.jdbcUrl().replace(":" + port(), ":" + relay.port()),
                address.user(),
                address.password());
    }
}
