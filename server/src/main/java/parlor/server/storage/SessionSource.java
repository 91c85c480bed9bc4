package parlor.server.storage;

import org.postgresql.ds.PGSimpleDataSource;

import java.security.SecureRandom;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;

/**
 * Opens sessions wherever the database is now, and ends those that were given up in the middle of a
 * message. No timeout of PostgreSQL's covers that, so behind a proxy that still answers keepalives
 * such a session would hold its locks for good.
 */
final class SessionSource extends PGSimpleDataSource {
    private static final int TIMEOUT_SECONDS = 10;

    /**
     * A session is known by a lock with a random key. Its process would not do, since a pooler
     * passes that on to the next client, whereas it releases the lock.
     */
    private static final String MARK = "SELECT pg_try_advisory_lock_shared(%s, %s)";

    private static final String END_IF_STUCK = """
            SELECT pg_terminate_backend(pid) FROM pg_stat_activity
            WHERE xact_start IS NOT NULL AND wait_event_type = 'Client' AND pid IN (
                SELECT pid FROM pg_locks
                WHERE locktype = 'advisory' AND classid = %s AND objid = %s AND objsubid = 2)""";

    private static final SecureRandom RANDOM = new SecureRandom();

    private record Session(Connection connection, int highKey, int lowKey) {
        void execute(Connection on, String template) throws SQLException {
            try (var statement = on.createStatement()) {
                statement.execute(template.formatted(highKey, lowKey));
            }
        }
    }

    private final Supplier<DatabaseAddress> address;
    private final Queue<Session> sessions = new ConcurrentLinkedQueue<>();

    SessionSource(Supplier<DatabaseAddress> address) {
        this.address = address;
    }

    @Override
    public Connection getConnection() throws SQLException {
        Connection connection =
                new ConnectionSource(address.get(), TIMEOUT_SECONDS).getConnection();
        try {
            endAbandoned(connection);
            var session = new Session(connection, RANDOM.nextInt() >>> 1, RANDOM.nextInt() >>> 1);
            session.execute(connection, MARK);
            sessions.add(session);
            return connection;
        } catch (SQLException failure) {
            connection.close();
            throw failure;
        }
    }

    private void endAbandoned(Connection connection) throws SQLException {
        for (Session session : List.copyOf(sessions)) {
            if (session.connection().isClosed()) {
                try {
                    session.execute(connection, END_IF_STUCK);
                } catch (SQLException failure) {
                    // A host may have forbidden the function, which is no reason to stay away.
                    if (Database.isOutage(failure)) {
                        throw failure;
                    }
                }
                sessions.remove(session);
            }
        }
    }
}
