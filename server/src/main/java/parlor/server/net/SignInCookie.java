package parlor.server.net;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.cookie.Cookie;
import io.netty.handler.codec.http.cookie.CookieHeaderNames.SameSite;
import io.netty.handler.codec.http.cookie.DefaultCookie;
import io.netty.handler.codec.http.cookie.ServerCookieDecoder;
import io.netty.handler.codec.http.cookie.ServerCookieEncoder;

import java.time.Duration;
import java.util.Optional;

/** The cookie that carries a browser's token, out of reach of scripts. */
public final class SignInCookie {
    private static final String NAME = "parlor_session";

    /** The longest that browsers allow. The server decides when a sign-in really ends. */
    private static final Duration LIFETIME = Duration.ofDays(400);

    private SignInCookie() {}

    public static Response set(Response response, String token, boolean secure) {
        return with(response, token, LIFETIME, secure);
    }

    public static Response clear(Response response, boolean secure) {
        return with(response, "", Duration.ZERO, secure);
    }

    static Optional<String> read(String cookieHeader) {
        return ServerCookieDecoder.LAX.decodeAll(cookieHeader).stream()
                .filter(cookie -> cookie.name().equals(NAME))
                .map(Cookie::value)
                .findFirst();
    }

    private static Response with(
            Response response, String value, Duration lifetime, boolean secure) {
        var cookie = new DefaultCookie(NAME, value);
        cookie.setPath("/");
        cookie.setHttpOnly(true);
        cookie.setSameSite(SameSite.Lax);
        cookie.setSecure(secure);
        cookie.setMaxAge(lifetime.toSeconds());
        return response.header(
                HttpHeaderNames.SET_COOKIE, ServerCookieEncoder.STRICT.encode(cookie));
    }
}
