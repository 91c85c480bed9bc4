package parlor.server.net;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.code_intelligence.jazzer.junit.FuzzTest;

import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.DefaultHttpHeadersFactory;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpRequestDecoder;

import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

import parlor.protocol.Codec;
import parlor.protocol.MalformedException;
import parlor.protocol.client.ClientMessage;
import parlor.server.errors.Refusal;
import parlor.server.http.OriginPolicy;
import parlor.server.http.Peer;
import parlor.server.http.Request;
import parlor.server.http.TrustedProxies;
import parlor.server.testing.Seeds;
import parlor.server.text.Names;
import parlor.server.text.Text;

import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.util.List;
import java.util.stream.Stream;

/** What reads a stranger's bytes gives a value or a refusal, and never any other exception. */
class DecoderFuzzTest {
    private static final Codec CODEC = new Codec();
    private static final InetAddress PROXY = InetAddress.getLoopbackAddress();
    private static final TrustedProxies PROXIES =
            new TrustedProxies(List.of(PROXY.getHostAddress(), "10.0.0.0/8", "fd00::/8"));
    private static final OriginPolicy ORIGINS =
            new OriginPolicy(URI.create("https://games.example"));

    static Stream<Arguments> message() throws IOException {
        return Seeds.of(Stream.concat(
                        AccessTable.messages().stream().map(row -> row.message("a1")),
                        Stream.of(
                                        "{\"type\":\"bid\",\"tricks\":3}",
                                        "{\"type\":\"play\",\"card\":\"TS\"}",
                                        "{\"type\":\"call\",\"suit\":\"H\",\"alone\":true}",
                                        "{\"type\":\"ask\",\"question\":\"Q\",\"answer\":\"A\",\"alsoAccept\":[\"B\"]}")
                                .map(
                                        "{\"type\":\"room.move\",\"id\":\"a\",\"room\":\"R\",\"step\":0,\"move\":%s}"
                                                ::formatted))
                .toArray(String[]::new));
    }

    @MethodSource
    @FuzzTest
    void message(byte[] json) throws MalformedException {
        ClientMessage message;
        try {
            message = CODEC.decodeClientMessage(json);
        } catch (MalformedException refused) {
            assertThat(refused.code()).isIn("malformed", "unknown_type");
            assertThat(refused.getMessage()).hasSizeLessThan(250);
            return;
        }
        byte[] again = CODEC.encode(message);
        assertThat(CODEC.encode(CODEC.decodeClientMessage(again))).isEqualTo(again);
    }

    static Stream<Arguments> request() {
        return Seeds.of(
                "GET /api/games/a%20b?order=OLDEST&cursor=1_2&x=%C3%A9 HTTP/1.1\r\nHost: games.example:443\r\nCookie: a=b; parlor_session=\"abc\"; $Path=/\r\nOrigin: https://games.example\r\n\r\n",
                "POST /api/guests HTTP/1.1\r\nAuthorization: Bearer abc\r\nX-Forwarded-For: [2001:db8::1]:80, 10.0.0.1\r\nX-Forwarded-Proto: https,http\r\nX-Forwarded-Host: a,b\r\nContent-Length: 2\r\n\r\n{}");
    }

    /** The path, the query, cookies, the bearer token and the origin. */
    @MethodSource
    @FuzzTest
    void request(byte[] bytes) {
        var channel = new EmbeddedChannel(
                new HttpRequestDecoder(
                        new HttpDecoderConfig().setHeadersFactory(new BoundedHeaders())),
                new HttpObjectAggregator(BodyAggregator.MAX_BODY_BYTES));
        try {
            channel.writeInbound(Unpooled.wrappedBuffer(bytes));
            if (channel.inboundMessages().peek() instanceof FullHttpRequest raw) {
                var request =
                        new Request(raw, PROXIES.peer(PROXY, raw.headers()), CODEC, all -> all);
                assertThat(request.path()).doesNotContain("");
                request.token()
                        .ifPresent(token ->
                                assertThat(new String(bytes, ISO_8859_1)).contains(token));
                assertThat(request.choice("order", "newest", "oldest")).isIn("newest", "oldest");
                ORIGINS.check(request);
            }
        } catch (Refusal refused) {
            assertThat(refused.code()).isIn("malformed", "bad_origin");
        } finally {
            // Closing would report a request that is only cut short.
            channel.pipeline().remove(HttpObjectAggregator.class);
            channel.finishAndReleaseAll();
        }
    }

    static Stream<Arguments> forwardedFor() {
        return Seeds.of(
                "203.0.113.9",
                "198.51.100.1:443, 10.1.1.1",
                "[2001:db8::1]:80,fd00::1",
                "::ffff:192.0.2.1",
                "fe80::1%1",
                "unknown");
    }

    @MethodSource
    @FuzzTest
    void forwardedFor(byte[] bytes) {
        String claimed = new String(bytes, ISO_8859_1);

        assertThat(peerBehind(claimed).network()).matches("[\\d.]{7,15}|\\p{XDigit}{16}/64");
        assertThat(peerBehind(claimed + ", 192.0.2.7").address())
                .as("whatever the client wrote before the proxy did")
                .isEqualTo("192.0.2.7");
    }

    private static Peer peerBehind(String forwardedFor) {
        return PROXIES.peer(
                PROXY,
                DefaultHttpHeadersFactory.headersFactory()
                        .withValidation(false)
                        .newHeaders()
                        .add("X-Forwarded-For", forwardedFor));
    }

    static Stream<Arguments> name() {
        return Seeds.of("Bill", "Zoë O'Neil", "B\u0456ll", "Sam王 2", "👩‍👩‍👧", "\uFDFA");
    }

    @MethodSource
    @FuzzTest
    void name(byte[] typed) {
        String name;
        try {
            name = Text.line("A name", new String(typed, UTF_8), 24);
        } catch (Refusal refused) {
            assertThat(refused.code()).isEqualTo("bad_text");
            return;
        }
        assertThat(Names.imitates(name, name)).isFalse();
        assertThat(Names.look(name + "\u200B")).isEqualTo(Names.look(name));
        assertThat(Names.look(name).getBytes(UTF_8))
                .as("fits PostgreSQL's index")
                .hasSizeLessThan(2700);
    }
}
