package parlor.server.http;

import io.netty.handler.codec.http.HttpHeaderNames;

import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.errors.Refusal;

import java.net.URI;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Stops another site's page from acting with a visitor's cookie, or signing them in as someone
 * else.
 */
public final class OriginPolicy {
    private static final Logger LOG = LoggerFactory.getLogger(OriginPolicy.class);

    private static final long NANOS_BETWEEN_WARNINGS = Duration.ofMinutes(5).toNanos();

    private final AtomicLong nextWarning = new AtomicLong(System.nanoTime());
    private final @Nullable String publicOrigin;

    public OriginPolicy(@Nullable URI publicUrl) {
        publicOrigin = publicUrl == null
                ? null
                : origin(publicUrl.getScheme(), publicUrl.getRawAuthority());
    }

    /** Throws {@code bad_origin} if a browser sent the request from some other site. */
    public void check(Request request) {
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
            warn(host, origin);
            throw new Refusal(
                    "bad_origin",
                    "This request came from another site. If Parlor is behind a proxy, start it with --public-url.");
        }
    }

    /**
     * A browser shows nobody why a socket was refused. This repeats, as the first may be a
     * stranger's.
     */
    private void warn(String host, String origin) {
        long now = System.nanoTime();
        long due = nextWarning.get();
        if (now - due >= 0 && nextWarning.compareAndSet(due, now + NANOS_BETWEEN_WARNINGS)) {
            LOG.warn(
                    "Refused a request for {} from a page at {}. If people should use that address, give it as --public-url, or have your proxy keep the Host header with its port; see docs/proxies.md.",
                    host,
                    origin);
        }
    }

    /** As a browser writes it, without the scheme's own port. */
    private static String origin(String scheme, String authority) {
        return scheme + "://"
                + authority.replaceFirst(scheme.equals("https") ? ":443$" : ":80$", "");
    }
}
