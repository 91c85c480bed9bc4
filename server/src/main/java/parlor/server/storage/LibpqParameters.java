package parlor.server.storage;

import static parlor.server.storage.ParameterNames.refusal;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNullElse;

import org.postgresql.PGProperty;

import parlor.server.errors.StartupException;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Turns libpq's connection parameters into the driver's properties, and refuses by name those that
 * cannot be given libpq's meaning. The list is that of PostgreSQL 18.
 */
final class LibpqParameters {
    /** The driver, or {@link TlsSocketFactory}, takes these under the same name. */
    private static final List<String> SHARED = List.of(
            "host",
            "port",
            "dbname",
            "user",
            "password",
            "options",
            "service",
            "gsslib",
            "sslmode",
            "sslcert",
            "sslkey",
            "sslpassword",
            "sslrootcert");

    private static final Map<String, PGProperty> RENAMED = Map.of(
            "application_name", PGProperty.APPLICATION_NAME,
            "channel_binding", PGProperty.CHANNEL_BINDING,
            "gssencmode", PGProperty.GSS_ENC_MODE,
            "krbsrvname", PGProperty.KERBEROS_SERVER_NAME,
            "require_auth", PGProperty.REQUIRE_AUTH,
            "sslnegotiation", PGProperty.SSL_NEGOTIATION);

    /** Each has a case in {@link #add}. */
    private static final List<String> TRANSLATED = List.of(
            "connect_timeout",
            "fallback_application_name",
            "load_balance_hosts",
            "requiressl",
            "ssl_max_protocol_version",
            "ssl_min_protocol_version",
            "sslcertmode",
            "target_session_attrs");

    /** The values that ask for what happens anyway. The last two names are the driver's. */
    private static final Map<String, List<String>> FIXED = Map.of(
            "client_encoding", List.of("UTF8", "UTF-8", "unicode", "auto"),
            "gssdelegation", List.of("0"),
            "keepalives", List.of("1"),
            "max_protocol_version", List.of("3.0", "3.2", "latest"),
            "min_protocol_version", List.of("3.0"),
            "replication", List.of("0", "false", "off", "no"),
            "sslcompression", List.of("0"),
            "sslsni", List.of("1"),
            "logServerErrorDetail", List.of("false"),
            "tcpKeepAlive", List.of("true"));

    private static final String OWN_TIMEOUTS = "Parlor has its own limits for a silent connection";
    private static final String NO_OAUTH = "Parlor cannot sign in with OAuth";
    private static final String NO_REVOCATION = "Parlor reads no revocation lists";

    /** Why each is refused. The last four names are the driver's. */
    private static final Map<String, String> REFUSED = Map.ofEntries(
            entry("hostaddr", "give the address as the host"),
            entry("keepalives_count", OWN_TIMEOUTS),
            entry("keepalives_idle", OWN_TIMEOUTS),
            entry("keepalives_interval", OWN_TIMEOUTS),
            entry("oauth_client_id", NO_OAUTH),
            entry("oauth_client_secret", NO_OAUTH),
            entry("oauth_issuer", NO_OAUTH),
            entry("oauth_scope", NO_OAUTH),
            entry("passfile", "name the file in the variable PGPASSFILE"),
            entry("requirepeer", "Parlor cannot use a Unix socket"),
            entry("scram_client_key", "give a password"),
            entry("scram_server_key", "give a password"),
            entry("sslcrl", NO_REVOCATION),
            entry("sslcrldir", NO_REVOCATION),
            entry("sslkeylogfile", "Parlor logs no keys"),
            entry("tcp_user_timeout", OWN_TIMEOUTS),
            entry("loggerFile", "the driver ignores it"),
            entry("loggerLevel", "the driver ignores it"),
            entry("socketTimeout", OWN_TIMEOUTS),
            entry("sslpasswordcallback", "give sslpassword"));

    /** The parameters that libpq also reads from the environment. The driver reads PGPASSFILE. */
    private static final List<String> FROM_VARIABLES = List.of(
            "channel_binding",
            "connect_timeout",
            "dbname",
            "gssdelegation",
            "gssencmode",
            "gsslib",
            "host",
            "hostaddr",
            "krbsrvname",
            "load_balance_hosts",
            "max_protocol_version",
            "min_protocol_version",
            "options",
            "password",
            "port",
            "require_auth",
            "requirepeer",
            "requiressl",
            "service",
            "ssl_max_protocol_version",
            "ssl_min_protocol_version",
            "sslcert",
            "sslcertmode",
            "sslcompression",
            "sslcrl",
            "sslcrldir",
            "sslkey",
            "sslmode",
            "sslnegotiation",
            "sslrootcert",
            "sslsni",
            "target_session_attrs",
            "user",
            "application_name");

    private static final List<String> TLS_VERSIONS =
            List.of("TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3");

    private final DriverProperties properties = new DriverProperties();
    private final Map<String, String> given;

    private LibpqParameters(Map<String, String> given) {
        this.given = given;
    }

    static Stream<String> names() {
        return Stream.of(SHARED, RENAMED.keySet(), TRANSLATED, FIXED.keySet(), REFUSED.keySet())
                .flatMap(names -> names.stream().sorted());
    }

    /** Applies what holds for a {@code postgres://} URL alone, and not for a JDBC one. */
    static void addDefaults(Map<String, String> given, Map<String, String> environment) {
        given.values().removeIf(String::isEmpty);
        // libpq reads this as require, but a host who wrote it has had the driver's full check.
        if (given.remove("ssl", "true")) {
            given.putIfAbsent("sslmode", "verify-full");
        }
        for (String name : FROM_VARIABLES) {
            String value = environment.getOrDefault(variable(name), "");
            if (!value.isEmpty() && given.putIfAbsent(name, value) == null) {
                requireUsableVariable(name, value);
            }
        }
        if (given.containsKey("service")) {
            throw refusal(
                    "service", "(or PGSERVICE) is not supported: put its settings in the URL");
        }
    }

    private static String variable(String name) {
        return switch (name) {
            case "application_name" -> "PGAPPNAME";
            case "connect_timeout" -> "PGCONNECT_TIMEOUT";
            case "dbname" -> "PGDATABASE";
            default -> "PG" + name.replace("_", "").toUpperCase(Locale.ROOT);
        };
    }

    private static void requireUsableVariable(String name, String value) {
        try {
            new LibpqParameters(Map.of()).add(name, value);
        } catch (StartupException refused) {
            throw new StartupException(
                    refused.getMessage() + " It comes from the variable " + variable(name) + ".");
        }
    }

    /** Gives the driver's properties for parameters of either kind, whose names are known. */
    static Map<String, String> translate(
            Map<String, String> given, Map<String, String> environment) {
        var parameters = new LibpqParameters(given);
        given.forEach(parameters::add);
        return parameters.settleTls(environment);
    }

    private void add(String name, String value) {
        switch (name) {
            case "connect_timeout" -> addConnectTimeout(value);
            case "fallback_application_name" -> {
                if (!given.containsKey("application_name")) {
                    properties.put(name, PGProperty.APPLICATION_NAME, value);
                }
            }
            case "load_balance_hosts" ->
                properties.put(
                        name,
                        PGProperty.LOAD_BALANCE_HOSTS,
                        String.valueOf(choice(name, value, List.of("disable", "random")) == 1));
            case "requiressl" -> {
                if (choice(name, value, List.of("0", "1")) == 1 && !given.containsKey("sslmode")) {
                    properties.put(name, PGProperty.SSL_MODE, "require");
                }
            }
            case "ssl_min_protocol_version", "ssl_max_protocol_version" -> {
                choice(name, value, TLS_VERSIONS);
                properties.put(name, PGProperty.SSL_FACTORY_ARG, tlsVersions());
            }
            case "sslcertmode" -> choice(name, value, List.of("disable", "allow"));
            case "target_session_attrs" -> {
                // The driver asks only whether a server takes writes, so it knows no standby.
                int wanted =
                        choice(name, value, List.of("any", "read-write", "primary", "read-only"));
                properties.put(
                        name,
                        PGProperty.TARGET_SERVER_TYPE,
                        List.of("any", "primary", "primary", "secondary").get(wanted));
            }
            default -> addByTable(name, value);
        }
    }

    private void addByTable(String name, String value) {
        if (REFUSED.containsKey(name)) {
            throw refusal(name, "is not supported: " + REFUSED.get(name));
        } else if (FIXED.containsKey(name)) {
            choice(name, value, FIXED.get(name));
        } else if (RENAMED.containsKey(name)) {
            properties.put(name, RENAMED.get(name), value);
        } else {
            properties.put(name, value);
        }
    }

    /** It is the wait for each host, and there is no limit if it is zero or less. */
    private void addConnectTimeout(String value) {
        if (!value.matches("-?\\d{1,6}")) {
            throw refusal("connect_timeout", "must be a number of seconds");
        }
        int seconds = Math.max(0, Integer.parseInt(value));
        properties.put("connect_timeout", PGProperty.CONNECT_TIMEOUT, String.valueOf(seconds));
    }

    private String tlsVersions() {
        String min = "ssl_min_protocol_version";
        String max = "ssl_max_protocol_version";
        int lowest = choice(min, given.getOrDefault(min, "TLSv1.2"), TLS_VERSIONS);
        int highest = choice(max, given.getOrDefault(max, "TLSv1.3"), TLS_VERSIONS);
        if (lowest > highest) {
            throw refusal(max, "is below " + min + ", which is TLSv1.2 unless given");
        }
        return String.join(",", TLS_VERSIONS.subList(lowest, highest + 1));
    }

    /** Applies the rules that hold between parameters. */
    private Map<String, String> settleTls(Map<String, String> environment) {
        var settled = new LinkedHashMap<>(properties.toMap());
        if (TlsSocketFactory.SYSTEM_ROOTS.equals(settled.get("sslrootcert"))) {
            // Anyone can get a certificate from a public authority, so the name must be checked.
            if (!settled.computeIfAbsent("sslmode", name -> "verify-full").equals("verify-full")) {
                throw refusal("sslmode", "must be verify-full with sslrootcert=system");
            }
            String bundle = environment.getOrDefault("SSL_CERT_FILE", "");
            if (!bundle.isEmpty()) {
                settled.put("sslrootcert", bundle);
            }
        }
        String mode = requireNonNullElse(
                settled.get("sslmode"),
                "true".equals(settled.get("ssl")) ? "verify-full" : "prefer");
        if ("direct".equals(settled.get("sslNegotiation"))
                && List.of("disable", "allow", "prefer").contains(mode)) {
            throw refusal("sslmode", "must be require or stronger with sslnegotiation=direct");
        }
        if ("disable".equalsIgnoreCase(given.get("sslcertmode"))) {
            settled.put("sslcert", "");
        }
        if (settled.containsKey("sslfactory")) {
            requireNoneOf("sslcertmode", "ssl_min_protocol_version", "ssl_max_protocol_version");
        } else if (given.containsKey("sslfactoryarg")) {
            throw refusal("sslfactoryarg", "needs sslfactory");
        }
        return settled;
    }

    private void requireNoneOf(String... names) {
        for (String name : names) {
            if (given.containsKey(name)) {
                throw refusal(name, "cannot be given with sslfactory");
            }
        }
    }

    private static int choice(String name, String value, List<String> allowed) {
        return allowed.indexOf(DriverProperties.oneOf(name, value, allowed));
    }
}
