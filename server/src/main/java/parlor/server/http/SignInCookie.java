package parlor.server.http;

import static java.util.Objects.requireNonNull;

import io.netty.handler.codec.http.cookie.Cookie;
import io.netty.handler.codec.http.cookie.CookieHeaderNames.SameSite;
import io.netty.handler.codec.http.cookie.DefaultCookie;
import io.netty.handler.codec.http.cookie.ServerCookieDecoder;
import io.netty.handler.codec.http.cookie.ServerCookieEncoder;

import parlor.protocol.http.Session;
import parlor.server.text.Digests;

import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The cookie that carries a browser's token, out of reach of scripts.
 *
 * <p>A browser sends a host's cookies to all its ports, so each sign-in has a name of its own, and
 * a server touches only the cookies whose tokens are in its database. Nothing then depends on a
 * server's port, node or identity.
 */
public final class SignInCookie {
    /** Alone, it is the name that earlier releases gave every sign-in. */
    private static final String PREFIX = "parlor_session";

    private static final int SUFFIX_LENGTH = 8;

    /** The longest that browsers allow. The server decides when a sign-in really ends. */
    private static final Duration LIFETIME = Duration.ofDays(400);

    private SignInCookie() {}

    /** Answers with a new session, and gives a browser its token in place of any it had here. */
    public static Response signIn(Request request, Session session) {
        String token = requireNonNull(session.token());
        Response response = Response.json(session);
        set(response, nameOf(token), token, LIFETIME, request);
        request.ownCookies().stream()
                .filter(cookie -> !cookie.value().equals(token))
                .forEach(cookie -> set(response, cookie.name(), "", Duration.ZERO, request));
        return response;
    }

    /** Starts the cookie's life again, if the request signed in with one. */
    public static Response renew(Request request, Response response) {
        request.token()
                .filter(token -> request.bearerToken().isEmpty())
                .ifPresent(token -> set(response, nameOf(token), token, LIFETIME, request));
        return response;
    }

    /** Answers with nothing, and has a browser forget its token. */
    public static Response signOut(Request request) {
        Set<String> names = new LinkedHashSet<>();
        request.token().map(SignInCookie::nameOf).ifPresent(names::add);
        request.ownCookies().forEach(cookie -> names.add(cookie.name()));
        Response response = Response.noContent();
        names.forEach(name -> set(response, name, "", Duration.ZERO, request));
        return response;
    }

    /**
     * The cookies of every Parlor on this host, the latest sign-in last. Browsers list the oldest
     * first, and any sign-in here removes a bare name, so one that is still there is the latest.
     */
    static List<Cookie> read(Stream<String> cookieHeaders) {
        return cookieHeaders
                .flatMap(header -> ServerCookieDecoder.LAX.decodeAll(header).stream())
                .filter(cookie -> cookie.name().equals(PREFIX)
                        || cookie.name().equals(nameOf(cookie.value())))
                .sorted(Comparator.comparing(cookie -> cookie.name().equals(PREFIX)))
                .toList();
    }

    private static String nameOf(String token) {
        return PREFIX + "_" + Digests.sha256(token).substring(0, SUFFIX_LENGTH);
    }

    private static void set(
            Response response, String name, String value, Duration lifetime, Request request) {
        var cookie = new DefaultCookie(name, value);
        cookie.setPath("/");
        cookie.setHttpOnly(true);
        cookie.setSameSite(SameSite.Lax);
        cookie.setSecure(request.isHttps());
        cookie.setMaxAge(lifetime.toSeconds());
        response.addCookie(ServerCookieEncoder.STRICT.encode(cookie));
    }
}
