package parlor.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;

import parlor.server.storage.DatabaseAddress;
import parlor.server.testing.CardTable;
import parlor.server.testing.ParlorClient;
import parlor.server.testing.Player;
import parlor.server.testing.Ports;
import parlor.server.testing.TestPostgres;

import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LongSummaryStatistics;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The jar with a 256 MB heap and 8,192 open files, and a game of Spades that is always under way.
 */
final class SmallServer {
    private static final int MOVE_MILLIS = 250;

    private final int port = Ports.unused();
    private final Path log;
    private final Process process;
    private final Queue<Wire> wires = new ConcurrentLinkedQueue<>();
    private final AtomicInteger addresses = new AtomicInteger();
    private final ScheduledExecutorService background = Executors.newScheduledThreadPool(2);
    private final LongSummaryStatistics moveMillis = new LongSummaryStatistics();
    private final CardTable table;
    private final Future<?> game;

    SmallServer(Path scratch) throws IOException {
        log = scratch.resolve("server.log");
        DatabaseAddress database = TestPostgres.newMigratedDatabase();
        var builder = new ProcessBuilder(
                        "sh",
                        "-c",
                        "ulimit -n 8192 && exec \"$@\"",
                        "sh",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-jar",
                        System.getProperty("parlor.jar"),
                        "--host",
                        "127.0.0.1",
                        "--port",
                        "" + port)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment()
                .put(
                        "PARLOR_DATABASE_URL",
                        database.jdbcUrl()
                                .replace(
                                        "jdbc:postgresql://",
                                        "postgres://postgres:" + database.password() + "@"));
        process = builder.start();
        try {
            eventually()
                    .atMost(Duration.ofMinutes(2))
                    .pollInterval(Duration.ofMillis(200))
                    .until(() -> !process.isAlive() || log().contains("Data:"));
            var client = new ParlorClient(URI.create("http://127.0.0.1:" + port));
            table = new CardTable(name -> Player.guest(client, name), "spades", null).start();
        } catch (RuntimeException | AssertionError failure) {
            process.destroyForcibly();
            throw new AssertionError(log(), failure);
        }
        game = background.scheduleWithFixedDelay(this::move, 0, MOVE_MILLIS, TimeUnit.MILLISECONDS);
        Future<?> unused =
                background.scheduleWithFixedDelay(this::keepAlive, 8, 8, TimeUnit.SECONDS);
    }

    private void move() {
        if (table.isOver()) {
            table.start();
        }
        long began = System.nanoTime();
        table.play(1);
        moveMillis.accept(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began));
    }

    private void keepAlive() {
        for (Wire wire : wires) {
            try {
                wire.keepAlive();
            } catch (IOException closedByServer) {
                // Whoever uses it next finds out.
            }
        }
    }

    /** One that has spent none of its allowances. Linux answers for all of 127.0.0.0/8. */
    InetAddress newAddress() throws IOException {
        int number = addresses.incrementAndGet();
        return InetAddress.getByAddress(
                new byte[] {127, 1, (byte) (number / 250), (byte) (1 + number % 250)});
    }

    Wire connect(InetAddress from) throws IOException {
        var wire = new Wire(port, from);
        wires.add(wire);
        return wire;
    }

    void hangUpAll() throws IOException {
        for (Wire wire = wires.poll(); wire != null; wire = wires.poll()) {
            wire.close();
        }
    }

    String log() throws IOException {
        return Files.readString(log);
    }

    /** Also checks that the game never stopped. */
    void stop() throws Exception {
        try {
            if (game.isDone()) {
                game.get();
            }
            background.shutdown();
            assertThat(background.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
            table.resume();
            move();
            assertThat(log()).doesNotContain("ERROR", "OutOfMemory");
        } finally {
            System.out.printf(
                    "%sThe game had %d moves: mean %.0f ms, slowest %d ms%n",
                    log(), moveMillis.getCount(), moveMillis.getAverage(), moveMillis.getMax());
            background.shutdownNow();
            hangUpAll();
            process.destroy();
            process.waitFor();
        }
    }
}
