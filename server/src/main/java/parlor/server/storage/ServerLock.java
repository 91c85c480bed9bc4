package parlor.server.storage;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.errors.StartupException;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashSet;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

import javax.sql.DataSource;

/**
 * Keeps a database to one single server, or to the nodes of a cluster. It is an advisory lock in a
 * transaction that stays open, so it ends with the process, through a pooling proxy too.
 */
public final class ServerLock implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ServerLock.class);

    /** "parl" in ASCII. */
    private static final int KEY = 0x7061726c;

    private static final Duration PING = Duration.ofSeconds(1);
    private static final Duration POLL = Duration.ofMillis(200);

    /** PostgreSQL ends the session of a holder that has been silent for this long. */
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(10);

    /** The processes that hold the lock, on any database. */
    static final String HOLDER_IDS = """
            SELECT pid FROM pg_locks
            WHERE locktype = 'advisory' AND classid = %d AND objid = 0 AND objsubid = 2""".formatted(KEY);

    /** When each holder last spoke, if this user may see that. */
    private static final String HOLDERS = """
            SELECT string_agg(query_start::text, ',' ORDER BY pid) FROM pg_stat_activity
            WHERE datname = current_database() AND pid IN (%s)""".formatted(HOLDER_IDS);

    private final DatabaseAddress address;
    private final DataSource source;
    private final boolean shared;
    private final Consumer<String> onLost;
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread thread = new Thread(this::holdUntilClosed, "server-lock");
    private volatile Connection connection;

    /**
     * Takes the lock, and takes it again after each outage.
     *
     * @param shared whether this server is a node of a cluster
     * @param onLost told why, if another server has taken the database during an outage
     * @throws StartupException if another has it now
     */
    public ServerLock(DatabaseAddress address, boolean shared, Consumer<String> onLost) {
        this.address = address;
        this.source = new ConnectionSource(address, 10);
        this.shared = shared;
        this.onLost = onLost;
        Pooler.requireSessions(address, 2);
        try {
            connection = source.getConnection();
            if (!acquire()) {
                disconnect();
                throw new StartupException(refusal());
            }
        } catch (SQLException | InterruptedException failure) {
            throw Database.unreachable(address, failure);
        }
        thread.setDaemon(true);
        thread.start();
    }

    private String refusal() {
        return shared
                ? "A Parlor that is in no cluster is using the database at %s. Stop it, or start it with --cluster-listen too."
                        .formatted(address)
                : "Another Parlor is using the database at %s, and the two would take each other's rooms. Stop it, or start both with --cluster-listen."
                        .formatted(address);
    }

    /** Waits out a holder that has died in silence, but not one that is heard from twice. */
    private boolean acquire() throws SQLException, InterruptedException {
        connection.setAutoCommit(false);
        connection.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
        var holderActivity = new HashSet<String>();
        long polls = LONGEST_SILENCE.plusSeconds(2).dividedBy(POLL);
        for (int poll = 0; poll < polls && holderActivity.size() < 3; poll++) {
            query("SELECT set_config('idle_in_transaction_session_timeout', '%d', true)"
                    .formatted(LONGEST_SILENCE.toMillis()));
            if (query("SELECT pg_try_advisory_xact_lock%s(%d, 0)::text"
                            .formatted(shared ? "_shared" : "", KEY))
                    .equals("true")) {
                return true;
            }
            holderActivity.add(query(HOLDERS));
            connection.rollback();
            Thread.sleep(POLL.toMillis());
        }
        return false;
    }

    private String query(String sql) throws SQLException {
        try (var statement = connection.createStatement();
                var rows = statement.executeQuery(sql)) {
            rows.next();
            return String.valueOf(rows.getString(1));
        }
    }

    private void holdUntilClosed() {
        try {
            while (!closed.await(PING.toMillis(), TimeUnit.MILLISECONDS)) {
                if (!isStillOurs()) {
                    onLost.accept(refusal());
                    return;
                }
            }
            // Unlike closing, this waits until the lock is free for the next server.
            connection.rollback();
        } catch (SQLException | InterruptedException failure) {
            LOG.debug("Cannot give up the database in good order: {}", failure.toString());
        } finally {
            disconnect();
        }
    }

    /** During an outage nobody can tell, and nobody can write either. */
    private boolean isStillOurs() throws InterruptedException {
        try {
            if (connection.isClosed()) {
                connection = source.getConnection();
                return acquire();
            }
            query("SELECT 1");
        } catch (SQLException outage) {
            disconnect();
        }
        return true;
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
        try {
            thread.join(POLL.toMillis());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        disconnect();
    }
}
