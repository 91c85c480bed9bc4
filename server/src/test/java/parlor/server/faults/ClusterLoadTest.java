package parlor.server.faults;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

import parlor.loadtest.report.Report;
import parlor.protocol.Codec;
import parlor.server.cli.ServerProcess;
import parlor.server.deploy.TestCertificate;
import parlor.server.faults.Namespaces.Cable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * {@code parlor loadtest} against a {@link BalancedCluster} while its nodes come and go. It fails
 * if a move is lost or a table sticks, and only prints how long the tables paused.
 */
@EnabledIfSystemProperty(named = "parlor.cluster.rooms", matches = "\\d+")
class ClusterLoadTest {
    private static final int ROOMS = Integer.getInteger("parlor.cluster.rooms", 0);
    private static final int MOVES_OF_CALM = 8;

    private static final String MOVES = """
            WITH moves AS (
                SELECT id AS room_id, to_timestamp((entry ->> 'at')::bigint / 1000.0) AS at
                FROM room, journal_of(id), json_array_elements(entries::json) entry
                WHERE entry::text LIKE '%"stepped"%')
            """;

    /** For each table, the longest time from one move to the next. */
    private static final String PAUSES = MOVES + """
            SELECT format('median %s s, longest %s s',
                          round(percentile_cont(0.5) WITHIN GROUP (ORDER BY pause)::numeric, 1), round(max(pause), 1))
            FROM (SELECT max(gap) AS pause
                  FROM (SELECT room_id, at, extract(epoch FROM at - lag(at) OVER (PARTITION BY room_id ORDER BY at)) AS gap
                        FROM moves) gaps
                  WHERE at > ? GROUP BY room_id) tables""";

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    Path scratch;

    private BalancedCluster cluster;

    @Test
    void noMoveIsLostWhileNodesComeAndGo() throws Exception {
        Path json = scratch.resolve("loadtest.json");
        try (var started = new BalancedCluster(scratch)) {
            cluster = started;
            cluster.startServers();
            try (ServerProcess load = startLoad(json)) {
                awaitPlaySince(now());
                measure("Calm", () -> {});
                measure("Rolling restart", cluster::restartEachInTurn);
                for (int node = 0; node < BalancedCluster.NODES; node++) {
                    int victim = node;
                    measure("kill -9 of node " + node, () -> {
                        cluster.node(victim).process().killWithoutWarning();
                        cluster.awaitRemovalOf(victim);
                    });
                    measure("Its return", cluster::startServers);
                }
                measureSilence("Partition", () -> cluster.partition(0), 0);
                measureSilence(
                        "Loss of the database by one node",
                        () -> cluster.unplug(0, Cable.FRONT),
                        0);
                measureSilence("Loss of a whole host", () -> cluster.unplug(1, Cable.values()), 1);
                measureSilence("Freeze", () -> cluster.node(2).signal("STOP"), 2);
                assertThat(load.isAlive()).as(load.output()).isTrue();
            }
        }

        Report report = new Codec().decodeResponse(Files.readAllBytes(json), Report.class);
        System.out.printf("%d moves, with %s%n", report.measured().moves(), report.errors());
        assertThat(report.violations()).isEmpty();
        assertThat(report.errors().keySet())
                .isSubsetOf("disconnected", "connect_failed", "timeout");
    }

    private ServerProcess startLoad(Path json) throws IOException {
        var arguments = new ArrayList<>(List.of(
                "loadtest --game spades --think 500ms --timeout 8s --duration 1h --rated 0 --rooms"
                        .split(" ")));
        arguments.addAll(List.of(
                "" + ROOMS, "--url", cluster.site(cluster.ports().get(0)).toString()));
        arguments.addAll(List.of("--json", json.toString(), "--html", json + ".html"));
        String trust = "-Djavax.net.ssl.trustStore='%s' -Djavax.net.ssl.trustStorePassword='%s'"
                .formatted(cluster.certificate.store(), TestCertificate.PASSWORD);
        return new ServerProcess(
                scratch, Map.of("JAVA_TOOL_OPTIONS", trust), arguments.toArray(String[]::new));
    }

    private void measureSilence(String name, Runnable fault, int node) {
        measure(name, () -> {
            fault.run();
            cluster.awaitRemovalOf(node);
        });
        measure("Its return", () -> {
            cluster.mend(node);
            cluster.startServers();
        });
    }

    private void measure(String name, Runnable event) {
        OffsetDateTime began = now();
        event.run();
        awaitPlaySince(now());
        System.out.println(name + ": " + ask(String.class, PAUSES, began));
    }

    private void awaitPlaySince(OffsetDateTime since) {
        String playing = MOVES
                + "SELECT count(*) FROM (SELECT FROM moves WHERE at > ? GROUP BY room_id HAVING count(*) >= ?) tables";
        eventually()
                .pollInterval(Duration.ofSeconds(3))
                .atMost(Duration.ofMinutes(2))
                .untilAsserted(() -> assertThat(ask(Integer.class, playing, since, MOVES_OF_CALM))
                        .as("tables in play")
                        .isEqualTo(ROOMS));
    }

    private OffsetDateTime now() {
        return ask(OffsetDateTime.class, "SELECT now()");
    }

    private <T> T ask(Class<T> type, String query, Object... values) {
        return cluster.database()
                .withHandle(handle -> handle.select(query, values).mapTo(type).one());
    }
}
