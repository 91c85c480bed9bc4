package parlor.server.cluster.links;

import org.junit.jupiter.api.Test;
import parlor.server.testing.Relay;
import java.util.concurrent.CopyOnWriteArrayList;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import parlor.server.net.Transport;
import parlor.server.testing.Ports;
import java.util.stream.IntStream;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import static parlor.server.testing.Eventually.eventually;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import java.net.InetAddress;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import java.security.KeyStore;
import parlor.server.deploy.TestCertificate;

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
        Path store = TestCertificate.makeIn(Files.createDirectory(scratch.resolve(name))).store();
        char[] password = TestCertificate.PASSWORD.toCharArray();
        return LinkWire.secured(KeyStore.getInstance(store.toFile(), password), password);
    }

    private Link<String> link(ClusterPort port, long peer, int peersPort) {
        Link<String> link = port.link(peer, new InetSocketAddress(InetAddress.getLoopbackAddress(), peersPort),
                words -> String.join(" ", words).getBytes(UTF_8),
                batch -> heard.addAll(List.of(new String(batch, UTF_8).split(" ", -1)))); link.start(); return link;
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
        Runnable awaitAll = () -> eventually().untilAsserted(() -> assertThat(heard).isEqualTo(sent));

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

        link(open(flaw.equals("an unknown sender") ? 3 : ONE, first, theirs), flaw.equals("another receiver") ? 3 : OTHER, relay.port()).send("hello");

        eventually().until(() -> relay.accepted() > 2);
        assertThat(heard).isEmpty();
    }
}
