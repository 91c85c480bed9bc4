package parlor.server.push;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Where pushes may go. Anyone can subscribe, so any wider list would let them aim the server at its
 * own network. Only the text of an address is judged, and nothing is looked up.
 *
 * @param allowed further origins that the host has named
 */
public record PushEndpoints(List<URI> allowed) {
    private static final int MAX_LENGTH = 2000;
    private static final int HTTPS_PORT = 443;
    private static final Pattern BROWSER_MAKERS = Pattern.compile(
            "fcm\\.googleapis\\.com|updates\\.push\\.services\\.mozilla\\.com|([a-z0-9-]+\\.)+(push\\.apple|notify\\.windows)\\.com");

    /** Empty unless pushes may go there. */
    Optional<URI> read(String endpoint) {
        if (endpoint.length() > MAX_LENGTH || !endpoint.matches("[!-~]+")) {
            return Optional.empty();
        }
        try {
            return Optional.of(new URI(endpoint)).filter(this::isAllowed);
        } catch (URISyntaxException malformed) {
            return Optional.empty();
        }
    }

    private boolean isAllowed(URI endpoint) {
        if (endpoint.getScheme() == null
                || endpoint.getHost() == null
                || endpoint.getRawUserInfo() != null) {
            return false;
        }
        String origin = originOf(endpoint);
        return (origin.startsWith("https://")
                        && BROWSER_MAKERS
                                .matcher(origin.substring("https://".length()))
                                .matches())
                || allowed.stream().map(PushEndpoints::originOf).anyMatch(origin::equals);
    }

    /** As a browser writes it, without the scheme's own port. */
    static String originOf(URI address) {
        int usualPort = address.getScheme().equalsIgnoreCase("https") ? HTTPS_PORT : 80;
        String port = address.getPort() == -1 || address.getPort() == usualPort
                ? ""
                : ":" + address.getPort();
        return (address.getScheme() + "://" + address.getHost() + port).toLowerCase(Locale.ROOT);
    }
}
