package parlor.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBufUtil;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.handler.codec.http.cookie.Cookie;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Codec;
import parlor.protocol.MalformedException;
import parlor.server.errors.Refusal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An HTTP request, copied out of Netty's buffers so that any thread can read it. */
public final class Request {
    private static final Pattern BEARER =
            Pattern.compile("Bearer +(\\S+) *", Pattern.CASE_INSENSITIVE);

    private final HttpMethod method;
    private final List<String> path;
    private final Map<String, List<String>> query;
    private final HttpHeaders headers;
    private final byte[] body;
    private final Peer peer;
    private final Codec codec;
    private final UnaryOperator<List<String>> knownTokens;
    private List<String> pattern = List.of();
    private @Nullable List<Cookie> ownCookies;

    /**
     * Throws {@code malformed} if the request cannot be understood.
     *
     * @param knownTokens see {@link Authenticator#known}
     */
    public Request(
            FullHttpRequest request,
            Peer peer,
            Codec codec,
            UnaryOperator<List<String>> knownTokens) {
        if (request.decoderResult().isFailure()) {
            throw new Refusal(
                    "malformed",
                    "That is not a valid HTTP request, or its address or headers are too long or too many.");
        }
        try {
            var uri = new QueryStringDecoder(request.uri());
            path = Router.segments(uri.rawPath()).stream()
                    .map(QueryStringDecoder::decodeComponent)
                    .toList();
            query = uri.parameters();
        } catch (IllegalArgumentException badEscape) {
            throw new Refusal(
                    "malformed", "The address has a % that is not followed by two hex digits.");
        }
        this.method = request.method();
        this.headers = request.headers();
        this.body = ByteBufUtil.getBytes(
                request.content(), 0, request.content().readableBytes(), false);
        this.peer = peer;
        this.codec = codec;
        this.knownTokens = knownTokens;
    }

    HttpMethod method() {
        return method;
    }

    /** The decoded segments of the path. */
    public List<String> path() {
        return path;
    }

    /** Notes the route that the path matched, before the request goes to its handler. */
    void matched(List<String> routePattern) {
        pattern = routePattern;
    }

    /** The decoded segment of the path that stands where the route has {@code {name}}. */
    public String segment(String name) {
        int index = pattern.indexOf("{" + name + "}");
        if (index < 0) {
            throw new IllegalArgumentException("The route " + pattern + " has no {" + name + "}");
        }
        return path.get(index);
    }

    /** The first value of a query parameter. */
    public Optional<String> query(String name) {
        return query.getOrDefault(name, List.of()).stream().findFirst();
    }

    /** Which of these words a query parameter is, in any case; the first if it is absent. */
    public String choice(String name, String... words) {
        String given = query(name).orElse(words[0]).strip();
        return Stream.of(words)
                .filter(given::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        "malformed",
                        "\"%s\" must be %s.".formatted(name, String.join(" or ", words))));
    }

    public Peer peer() {
        return peer;
    }

    /** Whether the browser is on HTTPS, going by a trusted proxy or by the page's own origin. */
    boolean isHttps() {
        return peer.secure() || header(HttpHeaderNames.ORIGIN).orElse("").startsWith("https://");
    }

    public Optional<String> header(CharSequence name) {
        return Optional.ofNullable(headers.get(name));
    }

    /**
     * The sign-in token from the {@code Authorization} header, or else the cookie. It may block.
     */
    public Optional<String> token() {
        return bearerToken()
                .or(() ->
                        ownCookies().stream().map(Cookie::value).reduce((earlier, later) -> later));
    }

    /**
     * The sign-in cookies that are not another Parlor's, the latest last. The first answer is kept,
     * since a handler may go on to delete the sign-in. It may block.
     */
    List<Cookie> ownCookies() {
        if (ownCookies == null) {
            List<Cookie> all = SignInCookie.read(headers.getAll(HttpHeaderNames.COOKIE).stream());
            List<String> known = all.isEmpty()
                    ? List.of()
                    : knownTokens.apply(all.stream().map(Cookie::value).toList());
            ownCookies = all.stream()
                    .filter(cookie -> known.contains(cookie.value()))
                    .toList();
        }
        return ownCookies;
    }

    Optional<String> bearerToken() {
        return header(HttpHeaderNames.AUTHORIZATION)
                .map(BEARER::matcher)
                .filter(Matcher::matches)
                .map(match -> match.group(1));
    }

    /** The body as it came, which must not be changed. */
    public byte[] bytes() {
        return body;
    }

    /** Reads the JSON body, taking an empty one for {@code {}}. Throws {@code malformed}. */
    public <T> T body(Class<T> type) {
        try {
            return codec.decodeRequest(body.length == 0 ? "{}".getBytes(UTF_8) : body, type);
        } catch (MalformedException malformed) {
            throw new Refusal(malformed.code(), malformed.getMessage());
        }
    }
}
