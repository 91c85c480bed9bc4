package parlor.server.cluster.links;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import parlor.server.deploy.TestCertificate;
import parlor.server.net.Transport;
import parlor.server.testing.Ports;
import parlor.server.testing.Relay;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;

/** Two ends of a link in one process, with a relay between them that a test can break. */
class LinkTest {
    private static final long ONE = 1;
    private static final long OTHER = -2;

    @TempDir
    Path scratch;

    private final Transport transport = new Transport(2);
    private final InetSocketAddress first = unusedAddress();
    private final InetSocketAddress second = unusedAddress();
    private final Relay relay = new Relay(second.getPort());
    private final List<String> heard = new CopyOnWriteArrayList<>();

    @AfterEach
    void stop() throws IOException {
        relay.close();
        transport.close();
    }

    private static InetSocketAddress unusedAddress() {
        return new InetSocketAddress(InetAddress.getLoopbackAddress(), Ports.unused());
    }

    private LinkWire newKey(String name) throws Exception {
        Path store = TestCertificate.makeIn(Files.createDirectory(scratch.resolve(name)))
                .store();
        char[] password = TestCertificate.PASSWORD.toCharArray();
        return LinkWire.secured(KeyStore.getInstance(store.toFile(), password), password);
    }

    private Link<String> link(ClusterPort port, long peer, int peersPort) {
        Link<String> link = port.link(
                peer,
                new InetSocketAddress(InetAddress.getLoopbackAddress(), peersPort),
                new Link.Ends<>() {
                    @Override
                    public byte[] encode(List<String> words) {
                        return String.join(" ", words).getBytes(UTF_8);
                    }

                    @Override
                    public void receive(byte[] batch) {
                        for (String word : new String(batch, UTF_8).split(" ", -1)) {
                            if (word.equals("poison")) {
                                throw new StackOverflowError();
                            }
                            heard.add(word);
                        }
                    }

                    @Override
                    public void failed(Throwable failure) {
                        heard.add("(failed)");
                    }

                    @Override
                    public void silent() {
                        heard.add("(silent)");
                    }
                });
        link.start();
        return link;
    }

    private ClusterPort open(long id, InetSocketAddress address, LinkWire wire) throws IOException {
        var port = new ClusterPort(transport, wire, address);
        port.open(id, unusedAddress());
        return port;
    }

    @Test
    void everythingArrivesOnceAndInOrderHoweverTheConnectionBreaks() throws Exception {
        LinkWire wire = newKey("key");
        Link<String> out = link(open(ONE, first, wire), OTHER, relay.port());
        var sent = new ArrayList<String>();
        Runnable sendMany = () -> IntStream.range(0, 700).forEach(i -> {
            sent.add("word" + sent.size());
            out.send(sent.get(sent.size() - 1));
        });
        Runnable awaitAll =
                () -> eventually().untilAsserted(() -> assertThat(heard).isEqualTo(sent));

        sendMany.run();
        link(open(OTHER, second, wire), ONE, first.getPort());
        awaitAll.run();

        // These arrive, but the sender is not told so.
        relay.loseReplies();
        sendMany.run();
        awaitAll.run();
        relay.cut();
        sendMany.run();
        relay.restore();
        awaitAll.run();

        relay.stall();
        sent.add("x".repeat(3 << 20));
        out.send(sent.get(sent.size() - 1));
        sendMany.run();
        awaitAll.run();
    }

    @Test
    void nothingPassesABatchThatCouldNotBeTakenAndAnEndThatFallsSilentIsReported()
            throws IOException {
        link(open(OTHER, second, LinkWire.plain()), ONE, first.getPort());
        Link<String> out = link(open(ONE, first, LinkWire.plain()), OTHER, relay.port());

        List.of("before", "poison").forEach(out::send);
        eventually().until(() -> heard.contains("(failed)"));
        out.send("after");
        relay.holdReplies();

        eventually().until(() -> heard.contains("(silent)"));
        assertThat(heard).containsExactly("before", "(failed)", "(silent)");
    }

    @Test
    void pekkosBytesArePassedOnUntilTheirHostIsGivenUp() throws IOException {
        InetAddress host = InetAddress.getLoopbackAddress();
        try (var pekko = new ServerSocket(0, 1, host);
                var port = new ClusterPort(transport, LinkWire.plain(), first);
                var theirs = new Socket(host, first.getPort())) {
            port.open(ONE, (InetSocketAddress) pekko.getLocalSocketAddress());
            theirs.getOutputStream().write('A');
            try (Socket ours = pekko.accept()) {
                assertThat(ours.getInputStream().read()).isEqualTo('A');
                port.hangUpOn(host, Duration.ofHours(1));
                port.hangUpOn(InetAddress.getByAddress(new byte[] {127, 0, 0, 2}), Duration.ZERO);
                ours.getOutputStream().write('B');
                assertThat(theirs.getInputStream().read()).isEqualTo('B');

                port.hangUpOn(host, Duration.ZERO);
                assertThat(List.of(
                                ours.getInputStream().read(),
                                theirs.getInputStream().read()))
                        .containsOnly(-1);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"another key", "no key", "another receiver", "an unknown sender"})
    void aConnectionIsHungUpOnForHaving(String flaw) throws Exception {
        LinkWire wire = newKey("key");
        link(open(OTHER, second, wire), ONE, first.getPort());
        LinkWire theirs = switch (flaw) {
            case "another key" -> newKey("another");
            case "no key" -> LinkWire.plain();
            default -> wire;
        };

        link(
                        open(flaw.equals("an unknown sender") ? 3 : ONE, first, theirs),
                        flaw.equals("another receiver") ? 3 : OTHER,
                        relay.port())
                .send("hello");

        eventually().until(() -> relay.accepted() > 2);
        assertThat(heard).isEmpty();
    }
}
