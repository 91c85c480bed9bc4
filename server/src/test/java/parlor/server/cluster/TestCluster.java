package parlor.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;

import static java.nio.charset.StandardCharsets.UTF_8;

import parlor.server.cli.Host;
import parlor.server.storage.DatabaseAddress;
import parlor.server.testing.Player;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Real processes on one database, with mutual TLS between them. */
public final class TestCluster implements AutoCloseable {
    private static final String WRITES = "parlor_commit_writes_sum";

    public final List<TestNode> nodes;
    private final Path scratch;
    private final List<String> flags;

    public TestCluster(Path scratch, DatabaseAddress database, List<TestNode> nodes) {
        this.scratch = scratch;
        this.nodes = nodes;
        flags = List.of(
                "--database-url", Host.url(database),
                "--public-url", "https://games.example.com",
                "--cluster-seeds",
                        nodes.stream()
                                .map(node -> node.clusterAddress)
                                .collect(Collectors.joining(",")),
                "--cluster-key", makeKey(scratch.resolve("cluster.p12")).toString());
    }

    /** With the command that the manual gives. */
    static Path makeKey(Path file) {
        var command = new ArrayList<String>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
        command.addAll(
                List.of("-genkeypair -keyalg EC -dname CN=parlor -validity 36500 -storepass parlor"
                        .split(" ")));
        command.addAll(List.of("-keystore", file.toString()));
        Process keytool =
                TestNode.unchecked(new ProcessBuilder(command).redirectErrorStream(true)::start);
        String output =
                new String(TestNode.unchecked(keytool.getInputStream()::readAllBytes), UTF_8);
        assertThat(Player.result(keytool.onExit()).exitValue()).as(output).isZero();
        return file;
    }

    public TestNode node(int index) {
        return nodes.get(index);
    }

    public List<TestNode> others(TestNode one) {
        return nodes.stream().filter(node -> !node.equals(one)).toList();
    }

    /**
     * Starts the nodes that are down, all at once, and waits until the shards are spread evenly.
     */
    public void start() {
        nodes.stream()
                .filter(node -> !node.isRunning())
                .forEach(node -> node.launch(scratch, flags));
        nodes.forEach(node -> TestNode.unchecked(node.process()::ready));
        awaitEvenSpreadOver(nodes);
    }

    /** Waits until these are the only members, and each has its share of the shards. */
    public void awaitEvenSpreadOver(List<TestNode> members) {
        var even = new Node.Status(members.size(), 0, Shards.COUNT / members.size());
        eventually()
                .pollInterval(Duration.ofMillis(100))
                .untilAsserted(
                        () -> assertThat(members).extracting(TestNode::status).containsOnly(even));
    }

    /** The node that checks this player's room against the journal, as it does for each request. */
    public TestNode homeOf(Player player) {
        Map<TestNode, Double> before = nodes.stream()
                .filter(TestNode::isRunning)
                .collect(Collectors.toMap(node -> node, node -> node.metric(WRITES)));
        for (int request = 0; request < 20; request++) {
            player.log();
        }
        return before.keySet().stream()
                .max(Comparator.comparing(node -> node.metric(WRITES) - before.get(node)))
                .orElseThrow();
    }

    /** Pekko calls it an error when a slow or lost node has kept it retrying for five seconds. */
    public Stream<String> logWithoutRetries() {
        return log().lines().filter(line -> !line.contains("DDataShardCoordinator: "));
    }

    public String log() {
        return nodes.stream()
                .map(node -> "--- " + node + "\n" + node.log())
                .collect(Collectors.joining());
    }

    @Override
    public void close() {
        nodes.stream()
                .filter(TestNode::isRunning)
                .forEach(node -> node.process().killWithoutWarning());
    }
}
