package parlor.server.net;

import static java.util.Objects.requireNonNull;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.cookie.Cookie;
import io.netty.handler.codec.http.cookie.CookieHeaderNames.SameSite;
import io.netty.handler.codec.http.cookie.DefaultCookie;
import io.netty.handler.codec.http.cookie.ServerCookieDecoder;
import io.netty.handler.codec.http.cookie.ServerCookieEncoder;

import parlor.protocol.http.Session;

import java.time.Duration;
import java.util.Optional;

/** The cookie that carries a browser's token, out of reach of scripts. */
public final class SignInCookie {
    private static final String NAME = "parlor_session";

    /** The longest that browsers allow. The server decides when a sign-in really ends. */
    private static final Duration LIFETIME = Duration.ofDays(400);

    private SignInCookie() {}

    /** Answers with a new session, and gives a browser its token. */
    public static Response signIn(Request request, Session session) {
        return with(Response.json(session), requireNonNull(session.token()), LIFETIME, request);
    }

    /** Starts the cookie's life again, if the request signed in with one. */
    public static Response renew(Request request, Response response) {
        return request.token()
                .filter(token -> request.bearerToken().isEmpty())
                .map(token -> with(response, token, LIFETIME, request))
                .orElse(response);
    }

    /** Answers with nothing, and has a browser forget its token. */
    public static Response signOut(Request request) {
        return with(Response.noContent(), "", Duration.ZERO, request);
    }

    static Optional<String> read(String cookieHeader) {
        return ServerCookieDecoder.LAX.decodeAll(cookieHeader).stream()
                .filter(cookie -> cookie.name().equals(NAME))
                .map(Cookie::value)
                .findFirst();
    }

    private static Response with(
            Response response, String value, Duration lifetime, Request request) {
        var cookie = new DefaultCookie(NAME, value);
        cookie.setPath("/");
        cookie.setHttpOnly(true);
        cookie.setSameSite(SameSite.Lax);
        cookie.setSecure(request.isHttps());
        cookie.setMaxAge(lifetime.toSeconds());
        return response.header(
                HttpHeaderNames.SET_COOKIE, ServerCookieEncoder.STRICT.encode(cookie));
    }
}
