package parlor.server.net;

import io.netty.handler.codec.http.HttpHeaderNames;

import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.support.Refusal;

import java.net.URI;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Stops another site's page from acting with a visitor's cookie, or signing them in as someone
 * else.
 */
public final class OriginPolicy {
    private static final Logger LOG = LoggerFactory.getLogger(OriginPolicy.class);

    private final AtomicBoolean warned = new AtomicBoolean();
    private final @Nullable String publicOrigin;

    public OriginPolicy(@Nullable URI publicUrl) {
        publicOrigin = publicUrl == null
                ? null
                : origin(publicUrl.getScheme(), publicUrl.getRawAuthority());
    }

    /** Throws {@code bad_origin} if a browser sent the request from some other site. */
    void check(Request request) {
        String origin = request.header(HttpHeaderNames.ORIGIN).orElse(null);
        if (origin == null || request.bearerToken().isPresent()) {
            return;
        }
        String host = request.peer().host();
        String secure = origin("https", host);
        // Anyone on the path can forge a plain page of a site that is meant to be on HTTPS.
        boolean httpsOnly = request.peer().secure() || secure.equalsIgnoreCase(publicOrigin);
        if (!origin.equalsIgnoreCase(secure)
                && (httpsOnly || !origin.equalsIgnoreCase(origin("http", host)))
                && !origin.equalsIgnoreCase(publicOrigin)) {
            // A browser shows nobody why a socket was refused.
            if (!warned.getAndSet(true)) {
                LOG.warn(
                        "Refused a request for {} from a page at {}. If that page is yours, set --public-url to it, or have your proxy keep the Host header with its port; see docs/proxies.md.",
                        host,
                        origin);
            }
            throw new Refusal(
                    "bad_origin",
                    "This request came from another site. If Parlor is behind a proxy, start it with --public-url.");
        }
    }

    /** As a browser writes it, without the scheme's own port. */
    private static String origin(String scheme, String authority) {
        return scheme + "://"
                + authority.replaceFirst(scheme.equals("https") ? ":443$" : ":80$", "");
    }
}
