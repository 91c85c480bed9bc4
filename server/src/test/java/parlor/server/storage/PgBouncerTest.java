package parlor.server.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import static parlor.server.testing.Eventually.eventually;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.server.cli.Host;
import parlor.server.testing.CardTable;
import parlor.server.testing.Ports;
import parlor.server.testing.Programs;
import parlor.server.testing.TestPostgres;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.Map;

/** Parlor behind a real PgBouncer. It is skipped where that is not installed. */
class PgBouncerTest {
    private final String program = Programs.findOrSkip("pgbouncer").toString();
    private final int port = Ports.unused();

    @TempDir
    Path folder;

    private Process pgbouncer;

    /** Starts one with its defaults but for these settings, and gives the database through it. */
    private DatabaseAddress through(DatabaseAddress direct, String settings) throws IOException {
        Path users = Files.writeString(
                folder.resolve("users"), "\"postgres\" \"" + direct.password() + "\"\n");
        Path configuration = Files.writeString(folder.resolve("pgbouncer.ini"), """
                [databases]
                * = host=127.0.0.1 port=%d
                [pgbouncer]
                listen_addr = 127.0.0.1
                listen_port = %d
                unix_socket_dir =
                auth_file = %s
                %s
                %s
                """.formatted(
                        TestPostgres.port(),
                        port,
                        users,
                        // It refuses to run as root.
                        System.getProperty("user.name").equals("root") ? "user = nobody" : "",
                        settings.replace(';', '\n')));
        pgbouncer = new ProcessBuilder(program, configuration.toString())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        eventually()
                .ignoreExceptions()
                .untilAsserted(() -> new Socket(InetAddress.getLoopbackAddress(), port).close());
        return through(direct);
    }

    private DatabaseAddress through(DatabaseAddress direct) {
        return new DatabaseAddress(
                direct.jdbcUrl().replace(":" + TestPostgres.port(), ":" + port),
                direct.user(),
                direct.password());
    }

    @AfterEach
    void stop() throws InterruptedException {
        if (pgbouncer != null) {
            pgbouncer.destroyForcibly().waitFor();
        }
    }

    @Test
    void sessionModeCarriesPlayABackupAndARestore() throws IOException {
        var server = new TestServer();
        DatabaseAddress pooled = through(server.database(), "");
        Path backup = folder.resolve("backup.gz");
        try (var serving = server.withDatabase(pooled).start()) {
            CardTable.spades(serving, Map.of()).play(12);
            Host.of(pooled).ok("backup", backup);
        }
        DatabaseAddress copy = TestPostgres.newDatabase();
        Host.of(through(copy)).ok("restore", backup);
        assertThat(server.withDatabase(copy).count("account")).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource({
        "pool_mode = transaction",
        "pool_mode = transaction; default_pool_size = 1",
        "pool_mode = transaction; server_round_robin = 1",
        "pool_mode = statement"
    })
    void sharedSessionsAreRefusedBeforeAnythingIsWritten(String settings) throws IOException {
        DatabaseAddress direct = TestPostgres.newDatabase();
        DatabaseAddress pooled = through(direct, settings);
        if (settings.contains("round_robin")) {
            try (Handle one = TestPostgres.jdbi(pooled).open();
                    Handle other = TestPostgres.jdbi(pooled).open()) {
                // This leaves two sessions for the pooler to take in turn.
                one.useTransaction(held -> {
                    held.execute("SELECT 1");
                    other.execute("SELECT 1");
                });
            }
        }
        Host host = Host.of(pooled);
        assertThat(new String[] {
                    host.refused("serve", "--host", "127.0.0.1", "--port", 0),
                    host.refused("backup", folder.resolve("backup.gz")),
                    host.refused("restore", "src/test/resources/stored/backup-format-1.gz"),
                    host.refused("users", "list"),
                    host.refused("users", "ban", "someone"),
                    host.refused("memes", "list")
                })
                .allSatisfy(message -> assertThat(message)
                        .contains("transaction or statement mode", "pool_mode = session"));
        try (Handle handle = TestPostgres.jdbi(direct).open()) {
            assertThat(handle.select("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
                            .mapTo(String.class)
                            .list())
                    .isEmpty();
        }
    }

    @Test
    void aPoolThatIsTooSmallIsNamed() throws IOException {
        DatabaseAddress pooled = through(
                TestPostgres.newDatabase(), "default_pool_size = 3; query_wait_timeout = 0.3");
        assertThatThrownBy(() -> Pooler.requireSessions(pooled, 4))
                .hasMessageContainingAll("only 3 of the 4", "default_pool_size");
    }

    @Test
    void aSessionThatWasPassedOnIsNotEndedAsAbandoned() throws Exception {
        DatabaseAddress direct = TestPostgres.newDatabase();
        DatabaseAddress pooled = through(direct, "");
        var source = new SessionSource(() -> pooled);
        int first;
        try (Connection retired = source.getConnection()) {
            first = processOf(Jdbi.create(retired).open());
        }
        Jdbi jdbi = TestPostgres.jdbi(pooled);
        eventually()
                .until(() -> jdbi.inTransaction(next -> {
                    if (processOf(next) != first) {
                        return false;
                    }
                    source.getConnection().close();
                    assertThat(processOf(next)).isEqualTo(first);
                    return true;
                }));
    }

    private static int processOf(Handle handle) {
        return handle.select("SELECT pg_backend_pid()").mapTo(Integer.class).one();
    }
}
