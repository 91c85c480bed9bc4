package parlor.server.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import static parlor.server.testing.Eventually.eventually;

import org.jdbi.v3.core.JdbiException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import parlor.server.storage.DatabaseAddress;
import parlor.server.testing.Http;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * A real PostgreSQL on a small disk, which is a tmpfs in a mount namespace that ends with the test.
 * One server embeds the database and can see the disk; another only hears its errors.
 */
class FullDiskTest {
    private static final String FULL = "disk is full, so every table is paused until there is room";

    private static final List<String> GAMES = List.of("euchre", "wavelength");

    @TempDir
    Path scratch;

    private static List<String> onSmallDisk(Path folder) {
        return List.of(
                "unshare",
                "-Urm",
                "sh",
                "-c",
                "mount -t tmpfs -o size=400m tmpfs \"$0\" && exec \"$@\"",
                folder.toString());
    }

    private static boolean canMount(Path folder) throws InterruptedException {
        var probe = new ArrayList<>(onSmallDisk(folder));
        probe.add("true");
        try {
            return new ProcessBuilder(probe).start().waitFor() == 0;
        } catch (IOException noUnshare) {
            return false;
        }
    }

    @Test
    void playPausesWithOneLineAndGoesOnWhenThereIsRoom() throws IOException, InterruptedException {
        Path disk = Files.createDirectory(scratch.resolve("disk"));
        assumeTrue(canMount(disk), "This system does not allow a mount in a user namespace");

        try (var owner = OneServer.embedded(scratch, disk.resolve("data"), onSmallDisk(disk))) {
            owner.startServers();
            try (var tenant = OneServer.on(scratch, anotherDatabase(owner))) {
                tenant.startServers();
                try (var ownersGames = new FaultRun(owner, 1, GAMES);
                        var tenantsGames = new FaultRun(tenant, 2, GAMES)) {
                    List<FaultRun> games = List.of(ownersGames, tenantsGames);
                    Path filler = owner.inside(disk).resolve("filler");
                    games.forEach(FaultRun::awaitPlay);

                    fill(filler);
                    awaitPause(owner, "MB free, and needs 48");
                    awaitPause(tenant, "No space left on device");
                    Files.delete(filler);
                    games.forEach(FaultRun::awaitPlay);

                    fill(filler);
                    crashByFillingTheLog(owner);
                    awaitPause(owner, FULL);
                    assertThat(complaints(owner)).hasSize(2).allMatch(line -> line.contains(FULL));
                    Files.delete(filler);
                    eventually().until(() -> health(owner) == 200);
                    games.forEach(FaultRun::awaitPlay);

                    games.forEach(FaultRun::finish);
                    assertThat(owner.log()).contains("The disk has room again, and play goes on");
                }
            }
        }
    }

    private static DatabaseAddress anotherDatabase(OneServer owner) {
        owner.database()
                .useHandle(handle -> handle.execute("CREATE DATABASE tenant TEMPLATE template0"));
        DatabaseAddress address = owner.address();
        return new DatabaseAddress(
                address.jdbcUrl().replaceFirst("postgres$", "tenant"),
                address.user(),
                address.password());
    }

    private static void fill(Path filler) {
        var megabyte = new byte[1024 * 1024];
        assertThatThrownBy(() -> {
                    try (OutputStream file = Files.newOutputStream(filler)) {
                        for (int written = 0; written < 1000; written++) {
                            file.write(megabyte);
                        }
                    }
                })
                .hasMessageContaining("No space left on device");
    }

    /** PostgreSQL panics when it cannot make the next segment of its write-ahead log. */
    private static void crashByFillingTheLog(OneServer owner) {
        assertThatThrownBy(
                        () -> owner.database()
                                .useHandle(
                                        handle -> handle.execute(
                                                "SELECT pg_logical_emit_message(true, 'filler', repeat('x', 1000000)) FROM generate_series(1, 400)")))
                .isInstanceOf(JdbiException.class);
        eventually().alias("PostgreSQL gives up").until(() -> !owner.isDatabaseRunning());
    }

    private static void awaitPause(OneServer server, String reason) {
        eventually()
                .pollInterval(Duration.ofMillis(50))
                .until(() -> health(server) == 503
                        && complaints(server).stream()
                                .anyMatch(line -> line.contains(FULL) && line.contains(reason)));
    }

    private static List<String> complaints(OneServer server) {
        return server.log()
                .lines()
                .filter(line -> line.matches("\\S+ (WARN|ERROR) .*"))
                .toList();
    }

    private static int health(OneServer server) {
        return new Http(server.uri()).get("/health").status();
    }
}
