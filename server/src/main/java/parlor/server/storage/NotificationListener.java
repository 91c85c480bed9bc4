package parlor.server.storage;

import org.postgresql.PGConnection;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

import javax.sql.DataSource;

/**
 * Keeps something in memory up to date with the database, by PostgreSQL's {@code LISTEN} on a
 * connection and a thread of its own.
 */
final class NotificationListener implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(NotificationListener.class);
    private static final Duration RETRY = Duration.ofSeconds(2);

    /** A refresh follows this much silence too, as a pooling proxy may swallow notifications. */
    private static final Duration LONGEST_SILENCE = Duration.ofMinutes(1);

    private final DataSource source;
    private final String channel;
    private final Runnable refresh;
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile Connection connection;

    /** Returns once the first refresh is done. */
    NotificationListener(DataSource source, String channel, Runnable refresh) throws SQLException {
        this.source = source;
        this.channel = channel;
        this.refresh = refresh;
        connection = source.getConnection();
        try {
            catchUp();
        } catch (SQLException | RuntimeException failure) {
            connection.close();
            throw failure;
        }
        var thread = new Thread(this::follow, "listen-" + channel);
        thread.setDaemon(true);
        thread.start();
    }

    /** Listening again changes nothing, but finds out a connection that has died in silence. */
    private void catchUp() throws SQLException {
        try (var statement = connection.createStatement()) {
            statement.execute("LISTEN " + channel);
        }
        refresh.run();
    }

    private void follow() {
        try {
            while (closed.getCount() > 0) {
                if (!awaitChange()) {
                    closed.await(RETRY.toMillis(), TimeUnit.MILLISECONDS);
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } finally {
            disconnect();
        }
    }

    /** False if the database failed. */
    private boolean awaitChange() {
        try {
            if (connection.isClosed()) {
                connection = source.getConnection();
            } else {
                connection.unwrap(PGConnection.class).getNotifications((int)
                        LONGEST_SILENCE.toMillis());
            }
            catchUp();
            return true;
        } catch (SQLException | RuntimeException failure) {
            if (closed.getCount() > 0 && !Database.isOutage(failure)) {
                LOG.warn("Cannot follow changes to {}", channel, failure);
            }
            disconnect();
            return false;
        }
    }

    private void disconnect() {
        try {
            connection.abort(Runnable::run);
        } catch (SQLException failure) {
            LOG.debug("Cannot close a connection: {}", failure.toString());
        }
    }

    @Override
    public void close() {
        closed.countDown();
        disconnect();
    }
}
