package parlor.server.testing;

import org.jdbi.v3.core.Jdbi;

import parlor.server.storage.Database;
import parlor.server.storage.DatabaseAddress;
import parlor.server.storage.EmbeddedPostgres;
import parlor.server.storage.FolderInUseException;

import java.net.URI;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;

/** One real PostgreSQL for each test process, with a fresh database for whoever asks. */
public final class TestPostgres {
    private static final EmbeddedPostgres SERVER = startInFirstFreeFolder();
    private static final String MIGRATED = "test_migrated";
    private static final AtomicInteger MADE = new AtomicInteger();

    static {
        jdbi(SERVER.address())
                .useHandle(handle -> handle.createQuery(
                                "SELECT datname FROM pg_database WHERE datname LIKE 'test%'")
                        .mapTo(String.class)
                        .list()
                        .forEach(
                                left -> handle.execute("DROP DATABASE " + left + " WITH (FORCE)")));
        Database.open(create(MIGRATED, "template1"), 1).close();
    }

    private TestPostgres() {}

    private static EmbeddedPostgres startInFirstFreeFolder() {
        for (int number = 1; ; number++) {
            try {
                return EmbeddedPostgres.start(Path.of("target", "test-postgres-" + number));
            } catch (FolderInUseException anotherTestProcessHasIt) {
                // Try the next.
            }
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

    private static DatabaseAddress create(String name, String template) {
        DatabaseAddress admin = SERVER.address();
        jdbi(admin)
                .useHandle(handle ->
                        handle.execute("CREATE DATABASE " + name + " TEMPLATE " + template));
        return new DatabaseAddress(
                admin.jdbcUrl().replaceFirst("postgres$", name), admin.user(), admin.password());
    }

    public static Jdbi jdbi(DatabaseAddress address) {
        return Jdbi.create(address.jdbcUrl(), address.user(), address.password());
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
