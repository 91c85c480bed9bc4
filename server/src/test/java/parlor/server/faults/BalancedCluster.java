package parlor.server.faults;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;

import org.jdbi.v3.core.Jdbi;

import parlor.server.cluster.TestCluster;
import parlor.server.cluster.TestNode;
import parlor.server.deploy.ReverseProxy;
import parlor.server.deploy.TestCertificate;
import parlor.server.faults.Namespaces.Cable;
import parlor.server.storage.DatabaseAddress;
import parlor.server.storage.EmbeddedPostgres;
import parlor.server.testing.Relay;

import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Three nodes in {@link Namespaces}, behind the shipped nginx, on a PostgreSQL of their own. */
final class BalancedCluster implements Deployment {
    static final int NODES = 3;

    final TestCertificate certificate;

    private final Path data;
    private final EmbeddedPostgres postgres;
    private final Namespaces network = new Namespaces(NODES);
    private final Relay link;
    private final TestCluster cluster;
    private final ReverseProxy nginx;

    BalancedCluster(Path scratch) throws IOException, GeneralSecurityException {
        data = scratch.resolve("database");
        postgres = EmbeddedPostgres.start(data);
        DatabaseAddress direct = postgres.address();
        link = new Relay(
                InetAddress.getByName(Namespaces.GATEWAY),
                URI.create(direct.jdbcUrl().substring("jdbc:".length())).getPort());
        var relayed = new DatabaseAddress(
                "jdbc:postgresql://%s:%d/postgres".formatted(Namespaces.GATEWAY, link.port()),
                direct.user(),
                direct.password());
        cluster = new TestCluster(
                scratch,
                relayed,
                IntStream.range(0, NODES).mapToObj(network::nodeOn).toList());
        Path proxy = Files.createDirectory(scratch.resolve("nginx"));
        certificate = TestCertificate.makeIn(proxy);
        nginx = new ReverseProxy(proxy, certificate);
        nginx.startNginx(cluster.nodes.stream().map(TestNode::hostAndPort).toList());
    }

    TestNode node(int index) {
        return cluster.node(index);
    }

    void unplug(int node, Cable... cables) {
        List.of(cables).forEach(cable -> network.unplug(node, cable));
    }

    /** Cuts a node off from the others alone, until it has told the balancer so. */
    void partition(int node) {
        unplug(node, Cable.BACK);
        eventually()
                .pollInterval(Duration.ofMillis(100))
                .until(() -> node(node).http().get("/health").status() == 503);
    }

    void awaitRemovalOf(int node) {
        cluster.awaitEvenSpreadOver(cluster.others(node(node)));
    }

    /** Undoes a freeze or a partition, after which a node that was removed must stop by itself. */
    void mend(int node) {
        List.of(Cable.values()).forEach(cable -> network.plugIn(node, cable));
        node(node).thaw();
        assertThat(node(node).process().exitCode()).isEqualTo(1);
        assertThat(TestNode.unchecked(node(node).process()::output))
                .contains("no longer in the cluster");
    }

    void restartEachInTurn() {
        for (TestNode node : cluster.nodes) {
            node.process().close();
            startServers();
        }
    }

    @Override
    public List<Integer> ports() {
        return List.of(nginx.httpsPort);
    }

    @Override
    public URI site(int port) {
        return URI.create("https://localhost:" + port);
    }

    @Override
    public HttpClient http() {
        return HttpClient.newBuilder().sslContext(certificate.trust()).build();
    }

    /** A room that leaves one node closes sockets on the others, which may not have stopped yet. */
    @Override
    public Set<Integer> farewells() {
        return Set.of(1011, 1012);
    }

    @Override
    public Jdbi database() {
        DatabaseAddress direct = postgres.address();
        return Jdbi.create(direct.jdbcUrl(), direct.user(), direct.password());
    }

    @Override
    public Optional<Relay> databaseLink() {
        return Optional.of(link);
    }

    @Override
    public void killServer(RandomGenerator random) {
        node(random.nextInt(NODES)).process().killWithoutWarning();
    }

    @Override
    public void stopServers() {
        cluster.nodes.forEach(node -> node.signal("TERM"));
        cluster.nodes.forEach(node -> node.process().exitCode());
    }

    @Override
    public void startServers() {
        cluster.start();
    }

    @Override
    public void killDatabase(RandomGenerator random) {
        String pid = TestNode.unchecked(
                        () -> Files.readAllLines(data.resolve("database/postmaster.pid")))
                .get(0);
        ProcessHandle.of(Long.parseLong(pid)).orElseThrow().destroyForcibly();
    }

    @Override
    public String log() {
        return cluster.logWithoutRetries().collect(Collectors.joining("\n"));
    }

    @Override
    public void close() {
        try (network;
                postgres;
                link;
                cluster;
                nginx) {
            // Closing them is all.
        } catch (Exception failure) {
            throw new IllegalStateException(failure);
        }
    }
}
