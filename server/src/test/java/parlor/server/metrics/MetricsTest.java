package parlor.server.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import static parlor.server.testing.Eventually.eventually;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.server.errors.StartupException;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.Relay;
import parlor.server.testing.TestPostgres;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

class MetricsTest {
    private final Relay database = new Relay(TestPostgres.port());
    private final TestServer server = new TestServer()
            .withMetrics()
            .withQuickBots()
            .withDatabaseThrough(database)
            .start();
    private final URI url = server.parlor().metricsUrl();
    private final Http prometheus = new Http(url.resolve("/"));

    @AfterEach
    void stop() throws IOException {
        server.close();
        database.close();
    }

    private Map<String, Double> scrape() {
        return prometheus
                .get("/metrics")
                .text()
                .lines()
                .filter(line -> !line.startsWith("#"))
                .collect(Collectors.toMap(
                        line -> line.substring(0, line.lastIndexOf(' ')),
                        line -> Double.valueOf(line.substring(line.lastIndexOf(' ') + 1))));
    }

    @Test
    void followsSocketsRoomsMovesAndCommits() {
        assertThat(scrape())
                .containsEntry("parlor_connections", 0.0)
                .containsEntry("parlor_rooms", 0.0)
                .containsEntry("parlor_commit_seconds_count", 0.0);

        Player host = server.guest("Host");
        host.create("spades", Map.of());
        host.start();
        for (int move = 0; move < 3; move++) {
            eventually().until(host::isAsked);
            host.ok(host.plausibleMove());
        }
        eventually().until(host::isAsked);

        eventually()
                .untilAsserted(() -> assertThat(scrape())
                        .containsEntry("parlor_connections", 1.0)
                        .containsEntry("parlor_rooms", 1.0)
                        .containsEntry("parlor_moves_total{by=\"person\",game=\"spades\"}", 3.0)
                        .containsEntry(
                                "parlor_moves_total{by=\"bot\",game=\"spades\"}",
                                host.view().seq() - 3.0)
                        .containsEntry("parlor_mailbox_waiting", 0.0)
                        .containsEntry("parlor_pool_threads{pool=\"sql\"}", 6.0)
                        .containsKeys(
                                "parlor_pool_waiting{pool=\"search\"}",
                                "parlor_pool_busy{pool=\"hashing\"}",
                                "hikaricp_connections_active{pool=\"parlor\"}",
                                "process_files_open_files"));
        Map<String, Double> now = scrape();
        assertThat(now.get("parlor_commit_seconds_count")).isGreaterThan(3);
        assertThat(now.get("parlor_commit_seconds_sum")).isPositive();
        assertThat(now.get("parlor_commit_writes_bucket{le=\"1.0\"}")).isGreaterThan(3);
        eventually().until(() -> scrape().get("parlor_loop_lag_seconds_count") > 0);

        host.close();
        eventually().until(() -> scrape().get("parlor_connections") == 0);
    }

    @Test
    void theDashboardAsksOnlyForWhatIsThere() throws IOException {
        Player host = server.guest("Host");
        host.create("spades", Map.of());
        host.start();
        System.gc();
        List<String> asked = Pattern.compile("(\\w+)\\{instance")
                .matcher(Files.readString(Path.of("../deploy/grafana-dashboard.json")))
                .results()
                .map(found -> found.group(1))
                .filter(name -> !name.startsWith("parlor_cluster_"))
                .toList();

        assertThat(asked).hasSizeGreaterThan(20);
        eventually()
                .untilAsserted(() -> assertThat(scrape().keySet())
                        .map(series -> series.replaceFirst("\\{.*", ""))
                        .containsAll(asked));
    }

    @Test
    void stillAnswersWhileTheDatabaseIsAwayAndSaysSo() {
        assertThat(scrape()).containsEntry("parlor_database_up", 1.0);
        database.cut();
        eventually().until(() -> scrape().get("parlor_database_up") == 0);
    }

    @Test
    void keepsToItsOwnPortAndPath() {
        assertThat(new Http(server.uri()).get("/metrics").text()).doesNotContain("parlor_rooms");
        assertThat(prometheus.get("/health").status()).isEqualTo(404);
        assertThat(prometheus.post("/metrics", Map.of()).status()).isEqualTo(405);
        assertThatThrownBy(() -> new MetricsServer(
                        new InetSocketAddress(InetAddress.getLoopbackAddress(), url.getPort())))
                .isInstanceOf(StartupException.class)
                .hasMessageContainingAll("metrics", "port " + url.getPort(), "in use");
    }
}
