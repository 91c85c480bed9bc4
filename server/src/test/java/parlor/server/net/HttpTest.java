package parlor.server.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.decoder.Decoder;

import io.netty.handler.codec.http.DefaultHttpHeaders;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.protocol.http.GameInfo;
import parlor.protocol.http.Session;
import parlor.server.http.Addresses;
import parlor.server.http.Peer;
import parlor.server.http.TrustedProxies;
import parlor.server.limits.Rate;
import parlor.server.testing.CapturedLog;
import parlor.server.testing.Eventually;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/** Static files, errors, origins and proxies. */
class HttpTest {
    private static final TestServer SERVER = new TestServer()
            .withRateLimits()
            .withTrustedProxy("127.0.0.0/8")
            .withPublicUrl("https://games.example.com")
            .start();

    private final Http http = new Http(SERVER.uri());

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    private static String exchange(String requests) throws IOException {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), SERVER.port())) {
            socket.setSoTimeout((int) Eventually.PATIENCE.toMillis());
            socket.getOutputStream().write(requests.getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    @Test
    void filesAreCompressedAndRevalidated() throws IOException {
        Http.Reply plain = http.get("/main.js");
        Http.Reply gzipped = http.get("/main.js", "Accept-Encoding", "br, gzip");
        assertThat(plain.header("Content-Type")).startsWith("text/javascript");
        assertThat(new GZIPInputStream(
                        new ByteArrayInputStream(gzipped.response().body())))
                .hasBinaryContent(plain.response().body());
        assertThat(http.get("/main.js", "Accept-Encoding", "gzip;q=0").header("Content-Encoding"))
                .isNull();
        assertThat(http.get("/main.js", "If-None-Match", plain.header("ETag")).status())
                .isEqualTo(304);
        assertThat(http.get("/main.css", "If-None-Match", plain.header("ETag")).status())
                .isEqualTo(200);
        assertThat(http.send("HEAD", "/main.js", "").header("Content-Length"))
                .isEqualTo(plain.header("Content-Length"));
    }

    @Test
    void aFileIsKeptForGoodOnlyUnderTheVersionThatItIs() {
        String version = http.get("/version.json").text().replaceAll("(?s).*: \"|\".*", "");
        assertThat(version).matches("[\\w-]{15}");
        assertThat(http.get("/").text()).contains("/main.js?v=" + version);
        for (String changing : List.of("/", "/version.json", "/service-worker.js")) {
            assertThat(http.get(changing).header("Cache-Control")).isEqualTo("no-cache");
        }

        Http.Reply ours = http.get("/main.js?v=" + version);
        assertThat(ours.text()).contains(version);
        assertThat(ours.header("Cache-Control")).contains("immutable");
        assertThat(http.get("/v/" + version + "/pages.js").header("Cache-Control"))
                .contains("immutable");
        assertThat(http.get("/v/other/pages.js").status()).isEqualTo(404);

        Http.Reply anotherServers = http.get("/main.js?v=other");
        assertThat(anotherServers.status()).isEqualTo(200);
        assertThat(anotherServers.header("Cache-Control")).isEqualTo("no-store");
    }

    @ParameterizedTest
    @CsvSource({
        "/signin, 200",
        "/r/bcdfgh/, 200",
        "/new/spades?x=1, 200",
        "/nowhere, 404",
        "/%2e%2e/logback.xml, 404"
    })
    void deepLinksAndUnknownPagesGetTheClient(String path, int status) {
        assertThat(http.get(path))
                .returns(status, Http.Reply::status)
                .returns(http.get("/").text(), Http.Reply::text);
    }

    @Test
    void theCatalogSaysHowEachGameIsHosted() {
        assertThat(http.get("/api/catalog").page(GameInfo.class).items())
                .map(
                        GameInfo::id,
                        GameInfo::peopleOnly,
                        GameInfo::seatsLatecomers,
                        GameInfo::endsOnRequest)
                .contains(
                        tuple("spades", false, false, true),
                        tuple("wavelength", true, false, false),
                        tuple("meme", true, true, true));
    }

    @Test
    void apiErrorsAreJsonThatNamesTheCause() throws IOException {
        http.get("/api/nothing").error(404, "not_found");
        http.get("/api/guests").error(405, "method_not_allowed");
        http.post("/api/guests", "{nickname").error(400, "malformed");
        assertThat(http.post("/api/guests", "{\"nickname\":5}")
                        .error(400, "malformed")
                        .message())
                .contains("nickname");
        http.post("/api/guests", " ".repeat(1_000_000)).error(413, "too_large");
        http.get("/ws").error(401, "signed_out");
        http.get("/ws", Http.bearer(SERVER.guest("Ann").session)).error(400, "malformed");
        assertThat(exchange("nonsense\r\n\r\n")).contains(" 400 ", "malformed");
        assertThat(exchange("GET /%zz HTTP/1.1\r\nConnection: close\r\n\r\n"))
                .contains(" 400 ", "malformed");
    }

    @Test
    void pipelinedRequestsAreAnsweredInOrder() throws IOException {
        assertThat(
                        exchange(
                                "POST /api/guests HTTP/1.1\r\nContent-Length: 0\r\n\r\nGET /health HTTP/1.1\r\nConnection: close\r\n\r\n"))
                .containsSubsequence("\"token\"", "\"ok\"");
    }

    @Test
    void theHostIsToldOnceOfAProxyThatDropsThePort() {
        try (var server = new TestServer().start();
                var log = new CapturedLog()) {
            for (int attempt = 0; attempt < 2; attempt++) {
                new Http(server.uri())
                        .get("/ws", "Origin", "http://127.0.0.1:1")
                        .error(403, "bad_origin");
            }
            assertThat(log.text())
                    .containsOnlyOnce(
                            server.uri().getAuthority() + " from a page at http://127.0.0.1:1.");
        }
    }

    @Test
    void anotherSiteCannotUseTheCookie() {
        Session session = SERVER.guest("Ann").session;
        String cookie = "parlor_session=" + session.token();
        for (String origin : List.of(
                "https://evil.example", "null", "http://127.0.0.1:1", "http://games.example.com")) {
            http.send("DELETE", "/api/sessions/current", "", "Cookie", cookie, "Origin", origin)
                    .error(403, "bad_origin");
            http.get("/ws", "Cookie", cookie, "Origin", origin).error(403, "bad_origin");
            http.post("/api/guests", "{}", "Origin", origin).error(403, "bad_origin");
        }
        assertThat(http.get("/api/sessions/current", "Cookie", cookie).session().user())
                .isEqualTo(session.user());
        assertThat(http.post("/api/guests", "{}", "Origin", SERVER.uri().toString())
                        .header("Set-Cookie"))
                .doesNotContain("Secure");
        assertThat(http.post("/api/guests", "{}", "Origin", "https://games.example.com")
                        .header("Set-Cookie"))
                .contains("Secure");
        assertThat(http.post("/api/guests", "{}", "X-Forwarded-Proto", "https")
                        .header("Set-Cookie"))
                .contains("Secure");
    }

    @Test
    void aLimitNamesItselfAndCountsTheAddressThatTheProxySaw() {
        for (int i = 0; i < Rate.SIGN_INS.burst(); i++) {
            http.post("/api/sessions", "{}", "X-Forwarded-For", "198.51.100." + i + ", 203.0.113.7")
                    .error(400, "invalid_form");
        }
        assertThat(http.post("/api/sessions", "{}", "X-Forwarded-For", "203.0.113.7")
                        .error(429, "rate_limited")
                        .message())
                .contains("sign-in attempts", "100");
        http.post("/api/sessions", "{}", "X-Forwarded-For", "203.0.113.8")
                .error(400, "invalid_form");
        SERVER.networkTime.advance(Duration.ofSeconds(3));
        http.post("/api/sessions", "{}", "X-Forwarded-For", "203.0.113.7")
                .error(400, "invalid_form");
    }

    @Test
    void aStrangersForwardedHeadersAreIgnored() {
        var headers = new DefaultHttpHeaders()
                .add("Host", "parlor")
                .add("X-Forwarded-For", "203.0.113.7")
                .add("X-Forwarded-Proto", "https");
        assertThat(new TrustedProxies(List.of("10.0.0.0/8", "::1"))
                        .peer(InetAddress.getLoopbackAddress(), headers))
                .isEqualTo(new Peer("127.0.0.1", "parlor", false));
    }

    @Test
    void theLinkAndItsQrCodeUseThePublicUrl() throws Exception {
        Player host = SERVER.guest("Host");
        String room = host.create("spades", null);
        assertThat(host.info().link()).isEqualTo("https://games.example.com/r/" + room);

        String svg = http.get("/api/rooms/" + room + "/qr.svg").text();
        var modules = new BitMatrix(
                Integer.parseInt(svg.replaceFirst(".*viewBox='0 0 (\\d+).*", "$1")) - 8);
        Pattern.compile("M(\\d+),(\\d+)")
                .matcher(svg)
                .results()
                .forEach(square -> modules.set(
                        Integer.parseInt(square.group(1)) - 4,
                        Integer.parseInt(square.group(2)) - 4));
        assertThat(new Decoder().decode(modules).getText())
                .isEqualTo(host.info().link());
    }

    @Test
    void withoutAPublicUrlLinksUseTheLanAddress() {
        assertThat(new Addresses("http://localhost:1", "http://192.0.2.5:1", null, false).shared())
                .isEqualTo("http://192.0.2.5:1");
        assertThat(Addresses.of(new InetSocketAddress("192.0.2.5", 1), null).lan())
                .isEqualTo("http://192.0.2.5:1");
    }
}
