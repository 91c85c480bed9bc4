package parlor.server.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import org.jspecify.annotations.Nullable;

import parlor.server.errors.StartupException;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes a database URL apart, in libpq's syntax or in JDBC's. No message quotes a password. */
final class DatabaseUrl {
    /** The password runs to the last {@code @}, since people paste them without escaping. */
    private static final Pattern LIBPQ_URL = Pattern.compile(
            "postgres(?:ql)?://(?:(?<user>[^:@/]*)(?::(?<password>.*))?@)?(?<hosts>[^/?@]*+)/?(?<name>[^?@]*+)(?<query>\\?[^@]*)?",
            Pattern.CASE_INSENSITIVE);

    /** From a known parameter on, an {@code @} no longer ends a password. */
    private static final Pattern KNOWN_PARAMETER =
            Pattern.compile("[?&](?:" + String.join("|", ParameterNames.ALL) + ")=");

    private static final Pattern HOST_AND_PORT =
            Pattern.compile("(?:\\[(?<v6>[^]]*)]|(?<name>[^\\[:]*))(?::(?<port>\\d*))?");

    /**
     * Hosts, ports and a database's name, up to any parameters. Anything else there may be a
     * misplaced password, which the driver and PostgreSQL would quote in their complaints.
     */
    private static final Pattern JDBC_LOCATION = Pattern.compile(
            "jdbc:postgresql:(?://(?:(?:\\[[^]@]*+]|[^\\[:,/@=]*+)(?::\\d++)?+,?+)*+(?:/[^=]*)?|(?!//)[^=]*)");

    private DatabaseUrl() {}

    static DatabaseAddress read(String url, Map<String, String> environment) {
        return url.startsWith("jdbc:postgresql:")
                ? fromJdbc(url, environment)
                : fromLibpq(url, environment);
    }

    private static DatabaseAddress fromJdbc(String url, Map<String, String> environment) {
        String[] parts = url.split("\\?", 2);
        Map<String, String> given = parameters(
                parts.length == 2 ? parts[1] : "", text -> unescape(text.replace('+', ' ')));
        return address(parts[0], given, environment);
    }

    private static DatabaseAddress fromLibpq(String url, Map<String, String> environment) {
        Matcher known = KNOWN_PARAMETER.matcher(url);
        int end = known.find() ? known.start() : url.length();
        Matcher parts = LIBPQ_URL.matcher(url).region(0, end);
        if (!parts.matches() || parts.group("name").contains("=")) {
            throw malformed();
        }
        String query = requireNonNullElse(parts.group("query"), "") + url.substring(end);
        if (query.startsWith("&")) {
            throw malformed();
        }
        var given = new LinkedHashMap<String, String>();
        given.put("user", unescape(parts.group("user")));
        given.put("password", unescape(parts.group("password")));
        given.put("dbname", unescape(parts.group("name")));
        readHosts(parts.group("hosts"), given);
        given.putAll(parameters(query.replaceFirst("^\\?", ""), DatabaseUrl::unescape));
        LibpqParameters.addDefaults(given, environment);

        String hosts = hosts(given.remove("host"), given.remove("port"));
        String name = requireNonNullElse(given.remove("dbname"), "");
        return address("jdbc:postgresql://" + hosts + "/" + escape(name), given, environment);
    }

    private static void readHosts(String list, Map<String, String> given) {
        var hosts = new ArrayList<String>();
        var ports = new ArrayList<String>();
        for (String each : list.split(",", -1)) {
            Matcher parts = HOST_AND_PORT.matcher(each);
            if (!parts.matches()) {
                throw malformed();
            }
            hosts.add(unescape(requireNonNullElse(parts.group("v6"), parts.group("name"))));
            ports.add(requireNonNullElse(parts.group("port"), ""));
        }
        given.put("host", String.join(",", hosts));
        given.put("port", String.join(",", ports));
    }

    /** Pairs libpq's two lists, in which a single port stands for every host. */
    private static String hosts(@Nullable String hostList, @Nullable String portList) {
        String[] hosts = requireNonNullElse(hostList, "").split(",", -1);
        String[] ports = requireNonNullElse(portList, "").split(",", -1);
        if (ports.length != 1 && ports.length != hosts.length) {
            throw ParameterNames.refusal("port", "must be one port, or one for each host");
        }
        var pairs = new ArrayList<String>();
        for (int i = 0; i < hosts.length; i++) {
            String host = hosts[i];
            String port = ports[ports.length == 1 ? 0 : i];
            if (!host.matches("[\\p{L}\\p{N}_.:%-]+")) {
                throw ParameterNames.refusal(
                        "host", "must be a name or an IP address; Parlor cannot use a Unix socket");
            }
            if (!port.matches("\\d*")) {
                throw ParameterNames.refusal("port", "must be a number");
            }
            pairs.add((host.contains(":") ? "[" + host + "]" : host)
                    + (port.isEmpty() ? "" : ":" + port));
        }
        return String.join(",", pairs);
    }

    /** As in libpq and the driver, the last of a repeated name counts. */
    private static Map<String, String> parameters(String query, UnaryOperator<String> decoder) {
        var given = new LinkedHashMap<String, String>();
        boolean afterPassword = false;
        for (String pair : query.split("&", -1)) {
            if (pair.isEmpty()) {
                continue;
            }
            String[] parts = pair.split("=", 2);
            String name = decoder.apply(parts[0]);
            ParameterNames.requireKnown(name, afterPassword);
            if (parts.length == 1 && !name.equals("ssl")) {
                throw ParameterNames.refusal(name, "has no value");
            }
            given.put(name, parts.length == 1 ? "true" : decoder.apply(parts[1]));
            afterPassword |= List.of("password", "sslpassword").contains(name);
        }
        return given;
    }

    private static DatabaseAddress address(
            String location, Map<String, String> given, Map<String, String> environment) {
        if (!JDBC_LOCATION.matcher(location).matches()) {
            throw malformed();
        }
        String user = given.remove("user");
        String password = given.remove("password");
        String query = LibpqParameters.translate(given, environment).entrySet().stream()
                .map(each -> each.getKey() + "=" + escape(each.getValue()))
                .collect(joining("&"));
        return new DatabaseAddress(location + (query.isEmpty() ? "" : "?" + query), user, password);
    }

    private static StartupException malformed() {
        return new StartupException(
                "The database URL must look like postgres://user:password@host:5432/name or jdbc:postgresql://host:5432/name?user=user&password=password.");
    }

    private static String escape(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    /** A plus is itself, and so is a percent sign that begins no escape. */
    private static String unescape(@Nullable String part) {
        return part == null
                ? ""
                : URLDecoder.decode(
                        part.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }
}
