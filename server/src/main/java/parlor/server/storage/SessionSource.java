package parlor.server.storage;

import org.postgresql.ds.PGSimpleDataSource;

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

    /** A process id alone may be used again. */
    private static final String SESSION_ID = "concat(pid, ' ', extract(epoch FROM backend_start))";

    private static final String IDENTIFY =
            "SELECT " + SESSION_ID + " FROM pg_stat_activity WHERE pid = pg_backend_pid()";

    private static final String END_IF_STUCK = """
            SELECT pg_terminate_backend(pid) FROM pg_stat_activity
            WHERE %s = ? AND xact_start IS NOT NULL AND wait_event_type = 'Client'""".formatted(SESSION_ID);

    private record Session(Connection connection, String id) {}

    private final Supplier<DatabaseAddress> address;
    private final Queue<Session> sessions = new ConcurrentLinkedQueue<>();

    SessionSource(Supplier<DatabaseAddress> address) {
        this.address = address;
    }

    @Override
    public Connection getConnection() throws SQLException {
        Connection connection =
                Database.dataSource(address.get(), TIMEOUT_SECONDS).getConnection();
        try {
            endAbandoned(connection);
            try (var statement = connection.createStatement();
                    var self = statement.executeQuery(IDENTIFY)) {
                if (self.next()) {
                    sessions.add(new Session(connection, self.getString(1)));
                }
            }
            return connection;
        } catch (SQLException failure) {
            connection.close();
            throw failure;
        }
    }

    private void endAbandoned(Connection connection) throws SQLException {
        for (Session session : List.copyOf(sessions)) {
            if (session.connection().isClosed()) {
                try (var statement = connection.prepareStatement(END_IF_STUCK)) {
                    statement.setString(1, session.id());
                    statement.execute();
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
