package parlor.server.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

import parlor.server.support.StartupException;

import java.net.URLDecoder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a PostgreSQL database is, and how to sign in to it.
 *
 * @param user null if the URL has it, or the driver's default will do
 */
public record DatabaseAddress(
        String jdbcUrl, @Nullable String user, @Nullable String password) {
    /** The password runs to the last {@code @}, since people paste them without escaping. */
    private static final Pattern LIBPQ_URL = Pattern.compile(
            "postgres(?:ql)?://(?:(?<user>[^:@/]*)(?::(?<password>.*))?@)?(?<host>[^/?@]+)/?(?<rest>[^@]*)",
            Pattern.CASE_INSENSITIVE);

    /** A password among the parameters, where an {@code @} does not end a user's name. */
    private static final Pattern PASSWORD_PARAMETER = Pattern.compile("[?&](ssl)?password=");

    /**
     * Hosts, ports and a database's name, up to any parameters. Anything else there may be a
     * misplaced password, which the driver and PostgreSQL would quote in their complaints.
     */
    private static final Pattern LOCATION = Pattern.compile(
            "jdbc:postgresql:(?://(?:(?:\\[[^]@]*+]|[^\\[:,/@=]*+)(?::\\d++)?+,?+)*+(?:/[^=]*)?|(?!//)[^=]*)");

    /** Reads a JDBC URL or a {@code postgres://} one. */
    public static DatabaseAddress parse(String typed) {
        String url = typed.strip();
        DatabaseAddress address = url.startsWith("jdbc:postgresql:")
                ? new DatabaseAddress(url, null, null)
                : fromLibpq(url);
        if (!LOCATION.matcher(address.jdbcUrl().split("\\?", 2)[0]).matches()) {
            throw malformed();
        }
        return address;
    }

    private static DatabaseAddress fromLibpq(String url) {
        Matcher password = PASSWORD_PARAMETER.matcher(url);
        int end = password.find() ? password.start() : url.length();
        Matcher parts = LIBPQ_URL.matcher(url).region(0, end);
        if (!parts.matches()) {
            throw malformed();
        }
        return new DatabaseAddress(
                "jdbc:postgresql://" + parts.group("host") + "/" + parts.group("rest")
                        + url.substring(end),
                unescape(parts.group("user")),
                unescape(parts.group("password")));
    }

    private static StartupException malformed() {
        return new StartupException(
                "The database URL must look like postgres://user:password@host:5432/name or jdbc:postgresql://host:5432/name?user=user&password=password.");
    }

    private static @Nullable String unescape(@Nullable String part) {
        return part == null
                ? null
                : URLDecoder.decode(
                        part.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }

    /** The host and database alone, fit for a log. */
    @Override
    public String toString() {
        return jdbcUrl.replaceFirst("(?s)\\?.*", "")
                .replaceFirst("^jdbc:postgresql:(//)?(.*@)?", "");
    }
}
