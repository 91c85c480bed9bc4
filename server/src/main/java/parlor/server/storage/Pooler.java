package parlor.server.storage;

import org.postgresql.PGConnection;

import parlor.server.errors.StartupException;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/**
 * Refuses a connection pooler that does not give each connection a session of its own. Settings,
 * prepared statements and {@code LISTEN} all live in the session. The checks only read.
 */
public final class Pooler {
    /** An idle pooler shows in the first round. The rest are for one that others keep busy. */
    private static final int ROUNDS = 8;

    private static final int TIMEOUT_SECONDS = 10;

    private Pooler() {}

    /**
     * Checks that this many more sessions can be had at once, if there is a pooler.
     *
     * @throws StartupException if not, or if the database is unreachable
     */
    public static void requireSessions(DatabaseAddress address, int count) {
        try (Connection first = new ConnectionSource(address, 0).getConnection()) {
            requireSessions(address, first, count);
        } catch (SQLException failure) {
            throw Database.unreachable(address, failure);
        }
    }

    /** The same, counting one that is open and in no transaction. Takes at least two. */
    static void requireSessions(DatabaseAddress address, Connection first, int count)
            throws SQLException {
        // A pooler makes up the process id that it gives at login.
        if (first.unwrap(PGConnection.class).getBackendPID() == processOf(first)) {
            return;
        }
        var others = new ArrayList<Connection>();
        try {
            while (others.size() + 1 < count) {
                others.add(another(address, others.size() + 1, count));
                if (others.size() == 1 && !keepSessions(first, others.get(0))) {
                    throw new StartupException(
                            "The database at " + address
                                    + " is behind a pooler in transaction or statement mode, where Parlor would lose its settings and notifications. Connect to PostgreSQL directly, or use session mode (pool_mode = session in PgBouncer).");
                }
            }
        } finally {
            for (Connection other : others) {
                other.close();
            }
        }
    }

    private static Connection another(DatabaseAddress address, int had, int count)
            throws SQLException {
        Connection connection = null;
        try {
            connection = new ConnectionSource(address, TIMEOUT_SECONDS).getConnection();
            processOf(connection);
            return connection;
        } catch (SQLException failure) {
            if (connection != null) {
                connection.close();
            }
            throw new StartupException(
                    "The pooler at %s had only %d of the %d further sessions that Parlor needs. Raise its pool size (default_pool_size in PgBouncer), or connect to PostgreSQL directly. The next one failed"
                            .formatted(address, had, count),
                    failure);
        }
    }

    /**
     * A pooler that reuses its latest session gives both connections the same one. One that takes
     * its sessions in turn gives a connection two different ones in a row.
     */
    private static boolean keepSessions(Connection one, Connection other) throws SQLException {
        var ones = new HashSet<Integer>();
        var others = new HashSet<Integer>();
        for (int round = 0; round < ROUNDS; round++) {
            ones.addAll(List.of(processOf(one), processOf(one)));
            others.addAll(List.of(processOf(other), processOf(other)));
        }
        return ones.size() == 1 && others.size() == 1 && !ones.equals(others);
    }

    private static int processOf(Connection connection) throws SQLException {
        try (var statement = connection.createStatement();
                var rows = statement.executeQuery("SELECT pg_backend_pid()")) {
            rows.next();
            return rows.getInt(1);
        }
    }
}
