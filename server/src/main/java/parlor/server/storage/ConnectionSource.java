package parlor.server.storage;

import static java.util.Objects.requireNonNull;

import org.postgresql.Driver;
import org.postgresql.PGProperty;
import org.postgresql.ds.PGSimpleDataSource;

import parlor.server.errors.StartupException;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Map;
import java.util.Properties;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;

/**
 * Opens connections to an address, with Parlor's settings where its URL has none. Like libpq it
 * gives each host its own time. The driver would let the first use up that of all.
 */
final class ConnectionSource extends PGSimpleDataSource {
    private static final int CONNECT_SECONDS = 5;
    private static final int LOGIN_SECONDS = 10;

    /**
     * The driver warns of a bad URL by quoting it whole. Held, as a logger's level goes with it.
     */
    private static final Logger URL_WARNINGS = Logger.getLogger("org.postgresql.Driver");

    private final DatabaseAddress address;
    private final int timeoutSeconds;

    /** Takes how long a connection may be silent, or 0 for any time. */
    ConnectionSource(DatabaseAddress address, int timeoutSeconds) {
        this.address = address;
        this.timeoutSeconds = timeoutSeconds;
        URL_WARNINGS.setLevel(Level.SEVERE);
        Properties given = Driver.parseURL(address.jdbcUrl(), null);
        if (given == null) {
            throw new StartupException("The database URL for " + address + " is not valid.");
        }
        setUrl(address.jdbcUrl());
        setLogServerErrorDetail(false);
        setSocketTimeout(timeoutSeconds);
        setTcpKeepAlive(true);
        boolean timed = PGProperty.CONNECT_TIMEOUT.isPresent(given);
        int connectSeconds = timed ? getConnectTimeout() : CONNECT_SECONDS;
        Map<PGProperty, Object> defaults = Map.of(
                PGProperty.APPLICATION_NAME,
                "parlor",
                PGProperty.CONNECT_TIMEOUT,
                connectSeconds,
                PGProperty.SSL_RESPONSE_TIMEOUT,
                connectSeconds * 1000,
                PGProperty.LOGIN_TIMEOUT,
                timed ? connectSeconds : LOGIN_SECONDS,
                PGProperty.SOCKET_FACTORY,
                WriteTimeoutSocketFactory.class.getName(),
                PGProperty.SSL_FACTORY,
                TlsSocketFactory.class.getName());
        defaults.forEach((property, value) -> {
            if (!property.isPresent(given)) {
                setProperty(property, value.toString());
            }
        });
        if (address.user() != null) {
            setUser(address.user());
            // This also drops what the driver found in a password file before it knew the user.
            setPassword(address.password());
        } else if (address.password() != null) {
            setPassword(address.password());
        }
    }

    @Override
    public Connection getConnection() throws SQLException {
        String[] hosts = getServerNames();
        // To prefer one kind of server, the driver must see them all.
        if (hosts.length == 1 || String.valueOf(getTargetServerType()).startsWith("prefer")) {
            return super.getConnection();
        }
        var order = new ArrayList<>(IntStream.range(0, hosts.length).boxed().toList());
        if (getLoadBalanceHosts()) {
            Collections.shuffle(order);
        }
        SQLException last = null;
        for (int index : order) {
            var single = new ConnectionSource(address, timeoutSeconds);
            single.setServerNames(new String[] {hosts[index]});
            single.setPortNumbers(new int[] {getPortNumbers()[index]});
            try {
                return single.getConnection();
            } catch (SQLException failure) {
                // A host that answered has more to say than one that is down.
                if (last == null || Database.isOutage(last)) {
                    last = failure;
                }
            }
        }
        throw requireNonNull(last);
    }
}
