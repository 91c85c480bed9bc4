package parlor.server.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import static parlor.server.testing.Eventually.eventually;

import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

import parlor.server.cli.ServerProcess;
import parlor.server.faults.Trap.Moment;
import parlor.server.testing.ParlorClient;
import parlor.server.testing.Player;
import parlor.server.testing.TestPostgres;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Real processes under faults. {@code -Dparlor.faults.kills=100} kills the server so often, half in
 * each test, and {@code -Dparlor.faults.seed} chooses the faults.
 */
class FaultRunTest {
    /** A class's name, since the driver's own messages speak of "getNextException". */
    static final Pattern ERROR_OR_STACK_TRACE = Pattern.compile(" ERROR |\\.\\w*Exception\\b");

    private static final int KILLS = Integer.getInteger("parlor.faults.kills", 0);
    private static final long SEED = Long.getLong("parlor.faults.seed", 1);
    private static final int TABLES_PER_GAME = Integer.getInteger("parlor.faults.tables", 2);

    /** A failure leaves the servers' logs and data behind. */
    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    Path scratch;

    @Test
    void withTheEmbeddedDatabase() throws IOException {
        Path data = scratch.resolve("game night's data");
        try (var server = OneServer.embedded(scratch, data, List.of())) {
            server.startServers();
            assertTheDataIsPrivate(server, data);
            play(server, (KILLS + 1) / 2, SEED, TestServer.SHIPPED, run -> {
                assertPasswordsAreHashedAtFullCost(server);
                var client = new ParlorClient(server.uri());
                var tables = new TablesInMidRound(name -> Player.guest(client, name));
                // Their rounds run out in real time, so this kill cannot wait for the end of a
                // match.
                run.strike(
                        Fault.KILL_SERVER,
                        Moment.COMMIT,
                        () -> eventually()
                                .alias("the database stops by itself")
                                .until(() -> !server.isDatabaseRunning()));
                tables.assertEachRoundGoesOnWhereItWas();
                run.strike(Fault.KILL_DATABASE, Moment.endOf("wavelength"));
                assertThat(server.log()).contains("starting it again");
                run.strike(Fault.KILL_BOTH, Moment.endOf("spades"));
            });
            assertThat(server.log()).endsWith("Stopped\n");
            assertThat(server.isDatabaseRunning()).isFalse();
        }
    }

    @Test
    void withADatabaseAcrossANetwork() throws IOException {
        // Only the long run kills this database, so the short one is spared setting one up.
        try (var server = KILLS == 0
                ? OneServer.on(scratch, TestPostgres.newMigratedDatabase())
                : OneServer.external(scratch)) {
            server.startServers();
            play(server, KILLS / 2, -SEED, List.of("meme", "guesswhat"), run -> {
                run.holdEvents();
                run.strike(Fault.CUT_DATABASE_LINK, Moment.COMMIT);
                run.strike(Fault.CUT_DATABASE_LINK, Moment.endOf("meme"));
                run.strike(Fault.KILL_SERVER, Moment.NEW_ROUND);
                run.strike(Fault.END_SESSION, Moment.END_OF_EVENT);
                run.strike(Fault.DROP_CLIENTS, Moment.COMMIT);
                run.strike(Fault.STALL_CLIENTS, Moment.COMMIT);
                run.strike(Fault.END_SESSION, Moment.endOf("guesswhat"));
            });
        }
    }

    /** The script plays only these games, and the long run plays all. */
    private static void play(
            Deployment deployment,
            int kills,
            long seed,
            List<String> games,
            Consumer<FaultRun> script)
            throws IOException {
        try (var run = KILLS == 0
                ? new FaultRun(deployment, seed, games)
                : new FaultRun(deployment, seed, TABLES_PER_GAME)) {
            run.awaitPlay();
            if (KILLS == 0) {
                script.accept(run);
            } else {
                run.holdEvents();
                run.rampage(kills);
            }
            run.finish();
            run.stopServers();
            System.out.println(run);
        }
        assertThat(deployment.log().lines().filter(ERROR_OR_STACK_TRACE.asPredicate()))
                .as("errors in the server's log")
                .isEmpty();
    }

    /** Servers within a test's own process hash weakly, so this is where the default shows. */
    private static void assertPasswordsAreHashedAtFullCost(OneServer server) {
        List<String> hashes = server.database()
                .withHandle(handle -> handle.select("SELECT password_hash FROM account")
                        .mapTo(String.class)
                        .list());
        assertThat(hashes)
                .isNotEmpty()
                .allMatch(hash ->
                        hash.matches("\\$argon2id\\$v=19\\$m=19456,t=2,p=1\\$.{22}\\$.{43}"));
    }

    private void assertTheDataIsPrivate(OneServer server, Path data) throws IOException {
        try (var rival =
                new ServerProcess(scratch, Map.of("PARLOR_PORT", "0"), "--data", data.toString())) {
            assertThat(rival.exitCode()).isEqualTo(1);
            assertThat(rival.output()).hasLineCount(1).contains("is in use by another Parlor");
        }
        assertThatThrownBy(() -> Jdbi.create(server.address().jdbcUrl(), "postgres", "guess")
                        .open()
                        .close())
                .hasMessageContaining("password authentication failed");
        String settings = server.database()
                .withHandle(
                        handle -> handle.createQuery("""
                SELECT string_agg(setting, ',' ORDER BY name) FROM pg_settings WHERE name IN
                ('fsync', 'listen_addresses', 'synchronous_commit', 'unix_socket_directories')""").mapTo(String.class).one());
        assertThat(settings).isEqualTo("on,127.0.0.1,on,");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(data)))
                .isEqualTo("rwx------");
    }
}
