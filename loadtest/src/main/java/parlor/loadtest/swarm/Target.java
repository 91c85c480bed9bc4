package parlor.loadtest.swarm;

import java.net.URI;
import java.net.URL;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A server under test, by the address of its HTTP routes. */
public record Target(URI http) {
    private static final Pattern URL =
            Pattern.compile("(?i)(?:ws|http)(s?)://([^/?#@\\s]+)(?:/|/ws/?)?");

    /** Throws {@link IllegalArgumentException} with a sentence for the user. */
    public static Target parse(String url) {
        Matcher parts = URL.matcher(url.strip());
        if (parts.matches()) {
            URI http = URI.create(
                    "http" + parts.group(1).toLowerCase(Locale.ROOT) + "://" + parts.group(2));
            if (http.getHost() != null && http.getPort() <= 65535) {
                return new Target(http);
            }
        }
        throw new IllegalArgumentException(
                "'" + url
                        + "' is not a server's address. Give ws, wss, http or https, a host and perhaps a port, with no path but /ws");
    }

    boolean isSecure() {
        return http.getScheme().equals("https");
    }

    int port() {
        int usual = isSecure() ? 443 : 80;
        return http.getPort() < 0 ? usual : http.getPort();
    }

    URI socket() {
        return URI.create(http.toString().replaceFirst("http", "ws") + "/ws?patches=1");
    }
}
