package parlor.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import parlor.protocol.http.RegisterForm;
import parlor.protocol.http.Session;
import parlor.server.cli.ServerProcess;
import parlor.server.testing.Http;
import parlor.server.testing.ParlorClient;
import parlor.server.testing.Player;
import parlor.server.testing.Ports;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;

import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;

/** One node of a {@link TestCluster}: a real process, at the same addresses through restarts. */
public final class TestNode {
    /** The body of {@code /health}. */
    public record Health(String status, Node.Status cluster) {}

    public final int port = Ports.unused();
    final String clusterAddress;
    private final int metricsPort = Ports.unused();
    private final String host;
    private final List<String> launcher;
    private final ParlorClient client;
    private final List<ServerProcess> runs = new ArrayList<>();

    /** On loopback. */
    public TestNode() {
        this("127.0.0.1", "127.0.0.1", List.of());
    }

    /**
     * Anywhere that this process can reach.
     *
     * @param host where players reach it
     * @param clusterHost where other nodes do
     * @param launcher a command that is given Java's, or nothing
     */
    public TestNode(String host, String clusterHost, List<String> launcher) {
        this.host = host;
        this.launcher = launcher;
        clusterAddress = clusterHost + ":" + Ports.unused();
        client = new ParlorClient(uri());
    }

    /** Does not wait until it is ready. */
    void launch(Path scratch, List<String> flags) {
        var all = new ArrayList<>(flags);
        all.addAll(
                List.of("--host", host, "--port", "" + port, "--cluster-listen", clusterAddress));
        all.addAll(List.of("--metrics-listen", host + ":" + metricsPort, "--no-rate-limits"));
        runs.add(unchecked(
                () -> new ServerProcess(launcher, scratch, Map.of(), all.toArray(String[]::new))));
    }

    public ServerProcess process() {
        return runs.get(runs.size() - 1);
    }

    public boolean isRunning() {
        return !runs.isEmpty() && process().isAlive();
    }

    public void signal(String name) {
        Process kill = unchecked(
                new ProcessBuilder("sh", "-c", "kill -" + name + " " + process().pid())::start);
        assertThat(Player.result(kill.onExit()).exitValue()).isZero();
    }

    /** Lets it go on if it is frozen. */
    public void thaw() {
        Player.result(unchecked(
                        new ProcessBuilder("sh", "-c", "kill -CONT " + process().pid())::start)
                .onExit());
    }

    /** All that it has printed, in every run. */
    public String log() {
        return runs.stream().map(run -> unchecked(run::output)).collect(Collectors.joining());
    }

    public String hostAndPort() {
        return host + ":" + port;
    }

    public URI uri() {
        return URI.create("http://" + hostAndPort());
    }

    public Http http() {
        return new Http(uri());
    }

    public Node.Status status() {
        Http.Reply reply = http().get("/health");
        assertThat(reply.status()).as(reply.text()).isEqualTo(200);
        return reply.as(Health.class).cluster();
    }

    public double metric(String name) {
        return new Http(URI.create("http://" + host + ":" + metricsPort))
                .get("/metrics")
                .text()
                .lines()
                .filter(line -> line.startsWith(name + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(name.length())))
                .findFirst()
                .orElseThrow();
    }

    /** Calls at the port for other nodes, with one key store's key or none, trusting another's. */
    SSLSocket dial(Path key, Path trusted) throws IOException, GeneralSecurityException {
        char[] password = "parlor".toCharArray();
        var keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(key == null ? null : KeyStore.getInstance(key.toFile(), password), password);
        var trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(KeyStore.getInstance(trusted.toFile(), password));
        var context = SSLContext.getInstance("TLS");
        context.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
        URI address = URI.create("tls://" + clusterAddress);
        return (SSLSocket)
                context.getSocketFactory().createSocket(address.getHost(), address.getPort());
    }

    public Player guest(String nickname) {
        return Player.guest(client, nickname);
    }

    public Player user(String name) {
        return connect(http().post(
                        "/api/users",
                        new RegisterForm(name, name + "@example.com", "correct horse", null, null))
                .session());
    }

    public Player connect(Session session) {
        return new Player(client, session);
    }

    public static <T> T unchecked(Callable<T> work) {
        try {
            return work.call();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (Exception failure) {
            throw new IllegalStateException(failure);
        }
    }

    @Override
    public String toString() {
        return clusterAddress;
    }
}
