package parlor.server.mail;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;

import org.jspecify.annotations.Nullable;

import parlor.server.http.Addresses;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The host's mail server, and whom mail is from.
 *
 * @param authorities a PEM file of certificates to trust in place of the system's
 */
public record MailSettings(
        String host,
        int port,
        Security security,
        @Nullable String user,
        @Nullable String password,
        @Nullable Path authorities,
        InternetAddress from) {

    /** A password may hold anything, so the host is what follows the last at sign. */
    private static final Pattern URL = Pattern.compile(
            "(?i)(?<scheme>smtps?)://((?<user>[^:]*)(:(?<password>.*))?@)?(?<host>[a-z0-9_.-]+|\\[[0-9a-f:]+])(:(?<port>\\d{1,5}))?/?(\\?(ca=(?<ca>[^&@]+)|(?<plain>starttls=off)))?");

    /** How the connection is protected. */
    public enum Security {
        TLS,
        STARTTLS,
        /** For a server on this machine, where nobody can listen in. */
        STARTTLS_IF_OFFERED,
        NONE
    }

    /**
     * Reads the two flags.
     *
     * @throws IllegalArgumentException with a sentence that does not repeat the URL
     */
    public static MailSettings of(String url, String from) {
        Matcher parts = URL.matcher(url.strip());
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "--smtp-url must look like smtp://user:password@mail.example.com:587, or smtps:// for port 465. It may end in ?ca=FILE or ?starttls=off");
        }
        boolean tls = parts.group("scheme").equalsIgnoreCase("smtps");
        String host = parts.group("host").replaceAll("[\\[\\]]", "");
        int port = parts.group("port") == null
                ? (tls ? 465 : 587)
                : Integer.parseInt(parts.group("port"));
        boolean plain = parts.group("plain") != null;
        boolean local = Addresses.isLoopback(host);
        if (port < 1 || port > 65_535) {
            throw new IllegalArgumentException("The port in --smtp-url must be from 1 to 65535");
        } else if (plain && (tls || (parts.group("user") != null && !local))) {
            throw new IllegalArgumentException(
                    "starttls=off in --smtp-url is for smtp:// with no password, which would cross the network as it is");
        }
        String authorities = decoded(parts.group("ca"));
        return new MailSettings(
                host,
                port,
                tls
                        ? Security.TLS
                        : plain
                                ? Security.NONE
                                : local ? Security.STARTTLS_IF_OFFERED : Security.STARTTLS,
                decoded(parts.group("user")),
                decoded(parts.group("password")),
                authorities == null ? null : Path.of(authorities),
                sender(from));
    }

    private static @Nullable String decoded(@Nullable String part) {
        try {
            return part == null ? null : URLDecoder.decode(part.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException badEscape) {
            throw new IllegalArgumentException("In --smtp-url, write a percent sign as %25");
        }
    }

    private static InternetAddress sender(String typed) {
        try {
            var given = new InternetAddress(typed.strip(), true);
            return new InternetAddress(
                    given.getAddress(),
                    requireNonNullElse(given.getPersonal(), "Parlor"),
                    UTF_8.name());
        } catch (AddressException | IOException malformed) {
            throw new IllegalArgumentException(
                    "--mail-from must look like games@example.com, or \"Game Night <games@example.com>\"");
        }
    }

    /** Leaves the password out. */
    @Override
    public String toString() {
        return host + ":" + port;
    }
}
