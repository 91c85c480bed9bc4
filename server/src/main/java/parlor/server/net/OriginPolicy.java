package parlor.server.net;

import io.netty.handler.codec.http.HttpHeaderNames;

import org.jspecify.annotations.Nullable;

import parlor.server.support.Refusal;

import java.net.URI;

/**
 * Stops another site's page from acting with a visitor's cookie, or signing them in as someone
 * else.
 */
public final class OriginPolicy {
    private final @Nullable String publicOrigin;

    public OriginPolicy(@Nullable URI publicUrl) {
        publicOrigin = publicUrl == null
                ? null
                : withoutDefaultPort(publicUrl.getScheme() + "://" + publicUrl.getRawAuthority());
    }

    /** Throws {@code bad_origin} if a browser sent the request from some other site. */
    void check(Request request) {
        String origin = request.header(HttpHeaderNames.ORIGIN).orElse(null);
        if (origin == null || request.bearerToken().isPresent()) {
            return;
        }
        String host = withoutDefaultPort(request.peer().host());
        if (!origin.equalsIgnoreCase("https://" + host)
                && !(origin.equalsIgnoreCase("http://" + host)
                        && !request.peer().secure())
                && !origin.equalsIgnoreCase(publicOrigin)) {
            throw new Refusal(
                    "bad_origin",
                    "This request came from another site. If Parlor is behind a proxy, start it with --public-url.");
        }
    }

    /** Whether the browser is on HTTPS, going by a trusted proxy or by the page's own origin. */
    public boolean isHttps(Request request) {
        return request.peer().secure()
                || request.header(HttpHeaderNames.ORIGIN)
                        .filter(origin -> origin.startsWith("https://"))
                        .isPresent();
    }

    private static String withoutDefaultPort(String authority) {
        return authority.replaceFirst(":(80|443)$", "");
    }
}
