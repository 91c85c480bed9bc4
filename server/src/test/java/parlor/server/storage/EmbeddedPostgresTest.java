package parlor.server.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import static parlor.server.testing.Eventually.eventually;

import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

import parlor.server.cli.ServerProcess;
import parlor.server.testing.TestPostgres;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** The embedded database copes with what happens to its port and its folder, or says what did. */
class EmbeddedPostgresTest {
    @TempDir
    static Path scratch;

    /** Shared, since setting one up takes seconds. Each test leaves it here, and stopped. */
    private static Path data;

    @BeforeAll
    static void setUp() throws IOException {
        data = TestPostgres.withPrograms(scratch.toRealPath().resolve("data"));
        try (var postgres = EmbeddedPostgres.start(data);
                Database database = Database.open(postgres.address(), 1)) {
            database.jdbi()
                    .useHandle(handle ->
                            handle.execute("INSERT INTO meme_pack VALUES ('kept', 'Kept')"));
        }
    }

    @Test
    void itRestartsOnAnotherPortIfItsOwnWasTakenAndConnectionsFollow() throws Exception {
        var refreshes = new AtomicInteger();
        try (var postgres = EmbeddedPostgres.start(data);
                Database database = Database.open(postgres::address, 1)) {
            AutoCloseable subscription = database.subscribe("news", refreshes::incrementAndGet);
            List<String> pidFile = Files.readAllLines(data.resolve("database/postmaster.pid"));
            // While this is in the file, the supervisor's attempts fail and leave the port free.
            Path settings = data.resolve("database/postgresql.auto.conf");
            Files.writeString(settings, "held = back\n");
            ProcessHandle server =
                    ProcessHandle.of(Long.parseLong(pidFile.get(0))).orElseThrow();
            new ProcessBuilder("sh", "-c", "kill -INT " + server.pid()).start().waitFor();
            ServerSocket squatter = eventually()
                    .ignoreExceptions()
                    .until(
                            () -> new ServerSocket(
                                    Integer.parseInt(pidFile.get(3)),
                                    1,
                                    InetAddress.getLoopbackAddress()),
                            ServerSocket::isBound);
            try (squatter;
                    subscription) {
                hangUpOnEveryone(squatter);
                int before = refreshes.get();
                Files.writeString(settings, "");

                eventually()
                        .ignoreExceptions()
                        .until(() -> database.jdbi()
                                        .withHandle(handle ->
                                                handle.execute("UPDATE meme_pack SET id = id"))
                                == 1);
                eventually().until(() -> refreshes.get() > before);
                assertThat(EmbeddedPostgres.runningIn(data)).contains(postgres.address());
            }
        }
    }

    @Test
    void aServerWhoseFolderIsMovedSaysSoAndStopsItsDatabase() throws IOException {
        Path moved = scratch.resolve("moved");
        try (var server =
                new ServerProcess(scratch, Map.of(), "--port", "0", "--data", data.toString())) {
            server.ready();
            Files.move(data, moved);
            assertThat(server.exitCode()).isOne();
            assertThat(server.output())
                    .contains(data + " was moved or deleted")
                    .doesNotContain("PostgreSQL has stopped");
            eventually().until(() -> Files.notExists(moved.resolve("database/postmaster.pid")));
            assertOpens(moved);
        } finally {
            Files.move(moved, data);
        }
    }

    @Test
    void aCarelessCopyOfAFolderInUseOpensAndLeavesTheOriginalAlone() throws IOException {
        Path copy = scratch.resolve("copy");
        try (var original = EmbeddedPostgres.start(data)) {
            // As a zip file might: no links, permissions or empty folders.
            try (Stream<Path> files = Files.walk(data)) {
                for (Path file : files.filter(Files::isRegularFile)
                        .filter(file -> !Files.isSymbolicLink(file))
                        .toList()) {
                    Path target = copy.resolve(data.relativize(file));
                    Files.createDirectories(target.getParent());
                    Files.write(target, Files.readAllBytes(file));
                }
            }
            Files.setPosixFilePermissions(
                    copy.resolve("database"), PosixFilePermissions.fromString("rwxrwxrwx"));
            assertOpens(copy);
            assertThat(packs(original.address())).containsExactly("Kept");

            Files.copy(
                    data.resolve("database/postmaster.pid"),
                    copy.resolve("database/postmaster.pid"));
            assertThat(EmbeddedPostgres.runningIn(copy)).isEmpty();
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void itKeepsNothingWhereSystemdWouldDeleteIt() throws IOException {
        try (var postgres = EmbeddedPostgres.start(data)) {
            String maps = TestPostgres.jdbi(postgres.address())
                    .withHandle(handle -> handle.select("SELECT pg_read_file('/proc/self/maps')")
                            .mapTo(String.class)
                            .one());
            assertThat(maps).contains("/bin/postgres").doesNotContain("/dev/shm/");
        }
    }

    @Test
    void dataThatWasMovedWithoutItsPasswordGetsANewOne() throws IOException {
        Files.delete(data.resolve("database-password"));
        assertOpens(data);
    }

    @Test
    void aFolderThatCannotBeUsedGetsItsTrueCause() throws IOException {
        assertThatThrownBy(() -> EmbeddedPostgres.start(data.resolve("database")))
                .hasMessageContaining("Give that outer folder with --data");
        Path link = Files.createSymbolicLink(scratch.resolve("link"), scratch.resolve("gone"));
        assertThatThrownBy(() -> EmbeddedPostgres.start(link))
                .hasMessageContaining("gone, which is not there");
        Path half = Files.createDirectories(scratch.resolve("half/database")).getParent();
        assertThatThrownBy(() -> EmbeddedPostgres.start(half))
                .hasMessageContaining("is incomplete");

        Path settings = data.resolve("database/postgresql.auto.conf");
        Files.writeString(
                settings, "hba_file = '/old/place/pg_hba.conf'\n", StandardOpenOption.APPEND);
        try {
            assertThatThrownBy(() -> EmbeddedPostgres.start(data))
                    .hasMessageContaining("/old/place/pg_hba.conf");
        } finally {
            Files.writeString(settings, "");
        }
    }

    /** A silent program would cost each connection its ten seconds. */
    private static void hangUpOnEveryone(ServerSocket squatter) {
        new Thread(() -> {
                    try {
                        while (true) {
                            squatter.accept().close();
                        }
                    } catch (IOException closed) {
                        // The test is over.
                    }
                })
                .start();
    }

    private static void assertOpens(Path folder) throws IOException {
        try (var postgres = EmbeddedPostgres.start(folder)) {
            assertThat(packs(postgres.address())).containsExactly("Kept");
        }
    }

    private static List<String> packs(DatabaseAddress address) {
        return TestPostgres.jdbi(address)
                .withHandle(handle -> handle.select("SELECT name FROM meme_pack")
                        .mapTo(String.class)
                        .list());
    }
}
