package parlor.server.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

import parlor.protocol.client.ClientMessage.Ping;
import parlor.protocol.server.ServerMessage.RoomView;
import parlor.server.limits.Rate;
import parlor.server.testing.CardTable;
import parlor.server.testing.Http;
import parlor.server.testing.ParlorClient;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

import javax.net.SocketFactory;

/** What must hold behind each shipped proxy configuration, over real TLS. */
abstract class ProxyScenario {
    private static final String OTHER_SITE = "Origin: https://other.example";

    @TempDir
    static Path keys;

    private static TestCertificate certificate;

    @TempDir
    Path scratch;

    private final TestServer server = new TestServer().withRateLimits();
    private ReverseProxy proxy;
    private HttpClient https;
    private URI site;

    abstract void start(ReverseProxy proxy, int upstreamPort) throws IOException;

    @BeforeAll
    static void makeCertificate() throws IOException, GeneralSecurityException {
        certificate = TestCertificate.makeIn(keys);
    }

    /** With no public URL, so that all that Parlor knows comes from the proxy's headers. */
    @BeforeEach
    void startBoth() throws IOException {
        proxy = new ReverseProxy(scratch, certificate);
        start(proxy, server.withTrustedProxy("127.0.0.1").start().port());
        site = URI.create(proxy.origin());
        https = HttpClient.newBuilder().sslContext(certificate.trust()).build();
    }

    @AfterEach
    void stopBoth() {
        proxy.close();
        server.close();
    }

    private RawClient throughProxy(String address) {
        return new RawClient(certificate.trust().getSocketFactory(), address, proxy.httpsPort);
    }

    private Player guest(String name) {
        return Player.guest(new ParlorClient(site, https), name);
    }

    @Test
    void aBrowserIsKeptOnHttpsAndOnlyItsOwnPagesUseItsCookie() throws IOException {
        RawClient.Head plain = new RawClient(
                        SocketFactory.getDefault(), "127.0.0.1", proxy.httpPort)
                .send("GET /r/AB");
        assertThat(plain.status()).isEqualTo(308);
        assertThat(plain.all("Location")).containsExactly("https://localhost/r/AB");

        RawClient browser = throughProxy("127.0.0.1");
        for (String request : List.of("GET /", "GET /api/nothing")) {
            assertThat(browser.send(request).all("Strict-Transport-Security"))
                    .containsExactly("max-age=31536000");
        }
        assertThat(browser.send("GET /main.js", "Accept-Encoding: gzip").all("Content-Encoding"))
                .containsExactly("gzip");

        String given = browser.send("POST /api/guests", "X-Forwarded-Proto: http")
                .all("Set-Cookie")
                .get(0);
        assertThat(given).containsIgnoringCase("; Secure").containsIgnoringCase("; HttpOnly");
        String cookie = "Cookie: neighbour=" + "x".repeat(12_000) + "; "
                + given.substring(0, given.indexOf(';'));
        String own = "Origin: " + proxy.origin();
        assertThat(browser.upgrade(cookie, own)).isEqualTo(101);
        assertThat(browser.upgrade(own)).isEqualTo(401);
        assertThat(browser.upgrade(cookie, OTHER_SITE)).isEqualTo(403);
        assertThat(browser.upgrade(cookie, OTHER_SITE, "X-Forwarded-Host: other.example"))
                .isEqualTo(403);
        assertThat(browser.upgrade(cookie, own.replace("https", "http"))).isEqualTo(403);
        assertThat(browser.upgrade(cookie, "Origin: https://localhost")).isEqualTo(403);
        String signOut = "DELETE /api/sessions/current";
        assertThat(browser.send(signOut, cookie, OTHER_SITE).status()).isEqualTo(403);
        assertThat(browser.send(signOut, cookie, own).status()).isEqualTo(204);

        var http = new Http(site, https);
        http.post("/api/guests", "{}" + " ".repeat(16 * 1024 - 2)).session();
        Http.Reply tooLarge = http.post("/api/guests", "{}" + " ".repeat(16 * 1024 - 1));
        http.upload("/api/packs/any/photos", new byte[2 << 20]).error(401, "signed_out");
        assertThat(tooLarge.error(413, "too_large"))
                .isEqualTo(new Http(server.uri())
                        .post("/api/guests", " ".repeat(16 * 1024 + 1))
                        .error(413, "too_large"));
        assertThat(tooLarge.header("Content-Type")).isEqualTo("application/json");
    }

    @Test
    void aForgedAddressChangesNothingThroughTheProxyOrAroundIt() throws IOException {
        String signIn = "POST /api/sessions";
        var direct = new RawClient(SocketFactory.getDefault(), "127.0.0.2", server.port());
        RawClient proxied = throughProxy("127.0.0.2");
        for (int i = 0; i < Rate.SIGN_INS.burst(); i++) {
            RawClient caller = i % 20 == 0 ? proxied : direct;
            assertThat(caller.send(signIn, "X-Forwarded-For: 203.0.113." + i).status())
                    .isEqualTo(400);
        }
        for (String forged : List.of("127.0.0.1", "127.0.0.4", "203.0.113.250, 127.0.0.1")) {
            for (RawClient caller : List.of(direct, proxied)) {
                assertThat(caller.send(signIn, "X-Forwarded-For: " + forged).status())
                        .isEqualTo(429);
            }
        }
        assertThat(throughProxy("127.0.0.4")
                        .send(signIn, "X-Forwarded-For: 127.0.0.2")
                        .status())
                .as("a neighbour behind the same proxy")
                .isEqualTo(400);
    }

    /** Guests spend the same allowance as registrations, without the cost of hashing. */
    @Test
    void aHouseholdOfTwentyGetsIn() {
        Player host = guest("Host");
        String room = host.create("spades", null);
        IntStream.range(0, 20).forEach(i -> guest("Cousin " + i).watch(room));
        assertThat(host.caughtUp().info().spectators()).hasSize(20);
    }

    @Test
    void aGameGoesOnThroughARestartOfTheServer() {
        CardTable table = new CardTable(this::guest, "spades", Map.of()).start().play(6);
        List<RoomView> before = table.players.stream().map(Player::view).toList();

        server.restart();
        assertThat(table.players).map(Player::awaitClose).containsOnly(1012);
        table.resume();

        assertThat(table.players).map(Player::view).isEqualTo(before);
        assertThat(table.play(4).seat(0).view().seq()).isEqualTo(before.get(0).seq() + 4);
    }

    /** A proxy's clock cannot be moved, so this takes real time. */
    @Test
    @EnabledIfSystemProperty(named = "parlor.quietSeconds", matches = "\\d+")
    void aQuietSocketOutlastsTheProxysTimeouts() {
        Player quiet = guest("Quiet");
        var seconds = new AtomicInteger(Integer.getInteger("parlor.quietSeconds"));
        eventually().forever().pollInterval(Duration.ofSeconds(1)).until(() -> {
            server.networkTime.advance(Duration.ofSeconds(1));
            return seconds.decrementAndGet() <= 0;
        });
        assertThat(quiet.socket().closed()).isNotDone();
        quiet.ok(new Ping(newId()));
        guest("Late").ok(new Ping(newId()));
    }
}
