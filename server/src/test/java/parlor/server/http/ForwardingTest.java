package parlor.server.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.util.NetUtil;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.protocol.Codec;

import java.net.URI;
import java.util.List;

/** The forms that proxies give their headers, and the origins that follow from them. */
class ForwardingTest {
    private final TrustedProxies proxies = new TrustedProxies(List.of("10.0.0.0/8", "fd00::/8"));

    private Peer peer(String from, HttpHeaders headers) {
        return proxies.peer(NetUtil.createInetAddressFromIpAddressString(from), headers);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "10.0.0.1 | 198.51.100.1, 203.0.113.7, 10.0.0.2 | 203.0.113.7",
                "10.0.0.1 | 203.0.113.7:51234 | 203.0.113.7",
                "10.0.0.1 | [2001:db8::7]:51234 | 2001:db8::7",
                "10.0.0.1 | ::ffff:203.0.113.7 | 203.0.113.7",
                "10.0.0.1 | 203.0.113.7, ::ffff:10.0.0.2 | 203.0.113.7",
                "10.0.0.1 | 203.0.113.7, unknown | 10.0.0.1",
                "fd00::1 | 2001:db8::7 | 2001:db8::7",
                "fd00::1 | 203.0.113.7, ff00::1 | ff00::1",
                "2001:db8::1 | 203.0.113.7 | 2001:db8::1"
            })
    void theClientIsTheLastHopThatIsNotTrusted(String from, String hops, String client) {
        assertThat(peer(from, new DefaultHttpHeaders().add("X-Forwarded-For", hops))
                        .address())
                .isEqualTo(client);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"HTTPS | true", "wss | true", "https, http | true", "http, https | false"})
    void theOutermostProxySaysWhatTheClientAskedFor(String scheme, boolean secure) {
        var headers = new DefaultHttpHeaders()
                .add("X-Forwarded-Proto", scheme)
                .add("X-Forwarded-Host", "games.example.com, inner:8080");
        assertThat(peer("10.0.0.1", headers))
                .isEqualTo(new Peer("10.0.0.1", "games.example.com", secure));
    }

    @ParameterizedTest
    @CsvSource({
        "https://games.example.com, games.example.com:443, true",
        "https://games.example.com, 127.0.0.1:8080, true",
        "http://192.168.1.5:8080, 192.168.1.5:8080, true",
        "http://nas:443, nas:443, true",
        "http://nas, nas:443, false",
        "http://games.example.com, games.example.com, false"
    })
    void anHttpsSiteRefusesItsPlainTwinEvenIfTheProxyIsNotTrusted(
            String origin, String host, boolean allowed) {
        var raw = new DefaultFullHttpRequest(HttpVersion.HTTP_1_1, HttpMethod.GET, "/ws");
        raw.headers().add("Origin", origin);
        var request = new Request(raw, new Peer("127.0.0.1", host, false), new Codec(), all -> all);
        var policy = new OriginPolicy(URI.create("https://games.example.com:443"));
        if (allowed) {
            policy.check(request);
        } else {
            assertThatThrownBy(() -> policy.check(request)).hasMessageContaining("another site");
        }
    }
}
