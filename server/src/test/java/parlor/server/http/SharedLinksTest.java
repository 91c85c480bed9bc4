package parlor.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.util.NetUtil;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.protocol.Codec;
import parlor.server.cli.Host;
import parlor.server.http.LocalNetwork.Adapter;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.RawHttp;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;

/** Which address links and QR codes carry. */
class SharedLinksTest {
    private static final InetSocketAddress EVERYWHERE = new InetSocketAddress(8080);
    private static final Adapter WIFI = adapter("wlan0", "wlan0", true, "192.168.1.5");
    private static final Adapter VETH = adapter("eth0", "eth0", false, "172.17.0.2");
    private static final LocalNetwork HOME = new LocalNetwork(List.of(WIFI), false, "6.1");
    private static final LocalNetwork CONTAINER = new LocalNetwork(List.of(VETH), true, "6.1");

    private static Adapter adapter(String name, String description, boolean hardware, String ip) {
        return new Adapter(
                name,
                description,
                false,
                hardware,
                List.of(NetUtil.createInetAddressFromIpAddressString(ip)));
    }

    private static Request request(String from, String host, String... header) {
        var raw = new DefaultFullHttpRequest(HttpVersion.HTTP_1_1, HttpMethod.GET, "/");
        if (header.length > 0) {
            raw.headers().set(header[0], header[1]);
        }
        return new Request(raw, new Peer(from, host, false), new Codec(), all -> all);
    }

    @ParameterizedTest
    @CsvSource({
        "10.0.0.7, 10.0.0.2:9000, http://10.0.0.2:9000, http://10.0.0.2:9000",
        "127.0.0.1, Games.LAN, http://games.lan, http://games.lan",
        "10.0.0.7, [fd00::2]:8080, http://[fd00::2]:8080, http://[fd00::2]:8080",
        "10.0.0.7, den:8080, http://den:8080, http://den:8080",
        "127.0.0.1, den:8080, http://192.168.1.5:8080, http://localhost:8080",
        "172.17.0.1, localhost:9000, http://192.168.1.5:8080, http://localhost:9000",
        "127.0.0.1, app.localhost.:9000, http://192.168.1.5:8080, http://localhost:9000",
        "127.0.0.1, 127.0.0.2:9000, http://192.168.1.5:8080, http://127.0.0.2:9000",
        "::1, [::1]:9000, http://192.168.1.5:8080, http://[::1]:9000",
        "127.0.0.1, 0.0.0.0:9000, http://192.168.1.5:8080, http://localhost:9000",
        "::1, [::]:9000, http://192.168.1.5:8080, http://localhost:9000",
        "10.0.0.7, a.example/path, http://192.168.1.5:8080, http://localhost:8080",
        "10.0.0.7, me@a.example, http://192.168.1.5:8080, http://localhost:8080",
        "10.0.0.7, '', http://192.168.1.5:8080, http://localhost:8080"
    })
    void aLinkHasTheAddressThatItsBrowserCameBy(
            String from, String host, String atHome, String inContainer) {
        Request request = request(from, host);
        assertThat(Addresses.of(EVERYWHERE, null, HOME).sharedBy(request)).isEqualTo(atHome);
        assertThat(Addresses.of(EVERYWHERE, null, CONTAINER).sharedBy(request))
                .isEqualTo(inContainer);
        assertThat(Addresses.of(EVERYWHERE, URI.create("https://games.example"), HOME)
                        .sharedBy(request))
                .isEqualTo("https://games.example");
    }

    @ParameterizedTest
    @CsvSource({"Origin, https://games.example", "Referer, https://games.example/r/ABCDEF"})
    void aPageOnHttpsSharesHttpsThroughAProxyThatIsNotTrusted(String header, String value) {
        assertThat(Addresses.of(EVERYWHERE, null, HOME)
                        .sharedBy(request("127.0.0.1", "games.example", header, value)))
                .isEqualTo("https://games.example");
    }

    @ParameterizedTest
    @CsvSource({
        "docker0, docker0",
        "br-1a2b3c4d5e6f, br-1a2b3c4d5e6f",
        "veth9, veth9",
        "virbr0, virbr0",
        "vmnet8, vmnet8",
        "vboxnet0, vboxnet0",
        "utun3, utun3",
        "tailscale0, tailscale0",
        "eth3, Hyper-V Virtual Ethernet Adapter",
        "eth4, VirtualBox Host-Only Ethernet Adapter",
        "eth5, TAP-Windows Adapter V9"
    })
    void aVirtualAdapterIsNeverTheLan(String name, String description) {
        Adapter virtual = adapter(name, description, false, "172.17.0.1");
        assertThat(new LocalNetwork(List.of(virtual, WIFI), false, "6.1").lanAddress())
                .contains(WIFI.addresses().get(0));
        assertThat(new LocalNetwork(List.of(virtual), false, "6.1").lanAddress())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"br0", "br-lan", "bridge0"})
    void aBridgeThatAHostHasMadeOfTheirOwnNetworkIsTheLan(String name) {
        Adapter bridge = adapter(name, name, false, "192.168.1.2");
        assertThat(new LocalNetwork(List.of(bridge), false, "6.1").lanAddress()).isPresent();
    }

    @Test
    void aContainerOrWslHasALanAddressOnlyIfItSharesTheComputersNetwork() {
        String wsl = "5.15.146.1-microsoft-standard-WSL2";
        Adapter mirror = new Adapter("loopback0", "loopback0", false, true, List.of());
        assertThat(Addresses.of(EVERYWHERE, null, CONTAINER))
                .isEqualTo(new Addresses("http://localhost:8080", null, null, true));
        assertThat(new LocalNetwork(List.of(WIFI), true, "6.1").lanAddress()).isPresent();
        assertThat(new LocalNetwork(List.of(WIFI), false, wsl).lanAddress()).isEmpty();
        assertThat(new LocalNetwork(List.of(WIFI, mirror), false, wsl).lanAddress())
                .isPresent();
    }

    @Test
    void onePersonsHostHeaderReachesNobodyElse() throws IOException {
        try (var server = new TestServer().withTrustedProxy("127.0.0.1").start();
                var forger = new RawHttp(server.port())) {
            Player ann = server.user("Ann");
            forger.send(
                    "GET /ws HTTP/1.1",
                    "Host: inner",
                    "X-Forwarded-Host: forged.example",
                    "X-Forwarded-Proto: https",
                    "Authorization: Bearer " + server.guest("Forger").session.token(),
                    "Connection: Upgrade",
                    "Upgrade: websocket",
                    "Sec-WebSocket-Version: 13",
                    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==");
            forger.sendFrame("{\"type\":\"room.create\",\"id\":\"1\",\"game\":\"spades\"}");
            forger.readThrough("\"link\":\"https://forged.example/r/");
            String room = forger.readThrough("\"").replace("\"", "");

            assertThat(ann.join(room).info().link()).isEqualTo(server.uri() + "/r/" + room);
            forger.readThrough("\"link\":\"https://forged.example/r/" + room);

            var http = new Http(server.uri());
            String qr = "/api/rooms/" + room + "/qr.svg";
            String honest = http.get(qr).text();
            Http.Reply forged = http.get(qr, "X-Forwarded-Host", "forged.example");
            assertThat(forged.text()).isNotEqualTo(honest);
            assertThat(forged.header("Cache-Control")).isEqualTo("no-store");
            assertThat(http.get(qr).text()).isEqualTo(honest);
            assertThat(Host.of(server.database()).ok("users", "reset-password", "ann"))
                    .contains(server.uri() + "/reset#", "only on this computer");
        }
    }
}
