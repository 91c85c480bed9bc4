package parlor.server.storage;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.SQLExceptionOverride;

import io.micrometer.core.instrument.MeterRegistry;

import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.ColonPrefixSqlParser;
import org.jdbi.v3.core.statement.SqlParser;
import org.jdbi.v3.core.statement.StatementExceptions;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.errors.StartupException;

import java.net.UnknownHostException;
import java.security.cert.CertPathBuilderException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

import javax.sql.DataSource;

/** A migrated PostgreSQL database and a pool of connections to it. */
public final class Database implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Database.class);
    private static final int OLDEST_VERSION = 15;

    /**
     * Connection trouble, a rollback to retry, a full disk, a shutdown, an I/O error, read-only,
     * and the timeouts set below.
     */
    private static final Pattern OUTAGE_STATES =
            Pattern.compile("(08|40|53|57|58)...|25006|25P03|55P03");

    private static final String DUPLICATE_KEY = "23505";
    private static final String LOCK_TIMEOUT = "55P03";
    private static final String DISK_FULL = "53100";
    private static final String READ_ONLY = "25006";

    /**
     * An acknowledged move must be on disk, whatever this server's default is. The rest is for a
     * link that dies in silence: the driver gives up alone, and PostgreSQL would keep the session's
     * locks, or its place in the queue for one, for hours.
     */
    private static final String SESSION_SETTINGS = """
            SELECT set_config('synchronous_commit', 'on', false)
            WHERE current_setting('synchronous_commit') = 'off';
            SET idle_in_transaction_session_timeout = '10s';
            SET lock_timeout = '8s';
            SET tcp_keepalives_idle = 10;
            SET tcp_keepalives_interval = 5;
            SET tcp_keepalives_count = 3""";

    /** Shared, so that a process with many databases parses each statement once. */
    private static final SqlParser PARSER = new ColonPrefixSqlParser();

    private final Supplier<DatabaseAddress> address;
    private final HikariDataSource pool;
    private final Jdbi jdbi;

    private Database(Supplier<DatabaseAddress> address, HikariDataSource pool) {
        this.address = address;
        this.pool = pool;
        // Bound values include password hashes and hands, which must stay out of the log.
        this.jdbi = UserRows.bindingUsers(Jdbi.create(pool))
                .setSqlParser(PARSER)
                .configure(
                        StatementExceptions.class,
                        exceptions -> exceptions.setMessageRendering(
                                StatementExceptions.MessageRendering.NONE));
    }

    /**
     * Connects, and brings the schema up to date.
     *
     * @throws StartupException if the database is unreachable, too old, from a newer Parlor, or
     *     behind a {@link Pooler} that shares sessions
     */
    public static Database open(DatabaseAddress address, int connections) {
        return open(() -> address, connections);
    }

    /** The same for a database whose address can change, which is asked for each connection. */
    public static Database open(Supplier<DatabaseAddress> currentAddress, int connections) {
        DatabaseAddress address = currentAddress.get();
        DataSource withoutTimeout = new ConnectionSource(address, 0);
        requireSupported(address, withoutTimeout);
        int applied = migrate(address, withoutTimeout, "latest");
        if (applied > 0) {
            LOG.info("Applied {} database migration(s)", applied);
        }

        var config = new HikariConfig();
        config.setPoolName("parlor");
        config.setDataSource(new SessionSource(currentAddress));
        config.setMaximumPoolSize(connections);
        config.setConnectionTimeout(2000);
        config.setValidationTimeout(1000);
        // A slow first login is no reason to fail a start.
        config.setInitializationFailTimeout(-1);
        // Whoever has waited for a lock must see what its holder wrote, whatever the host's
        // default.
        config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        config.setConnectionInitSql(SESSION_SETTINGS);
        config.setExceptionOverride(new ReadOnlyEviction());
        return new Database(currentAddress, new HikariDataSource(config));
    }

    /** Shows the pool of connections, under HikariCP's own names. */
    public void report(MeterRegistry registry) {
        pool.setMetricRegistry(registry);
    }

    /**
     * One connection with no time limit, to a database that is left as it is.
     *
     * @throws StartupException if the database is unreachable or too old
     */
    public static Connection connect(DatabaseAddress address) throws SQLException {
        DataSource withoutTimeout = new ConnectionSource(address, 0);
        requireSupported(address, withoutTimeout);
        return withoutTimeout.getConnection();
    }

    /**
     * Migrates up to a version, or to {@code latest}, in a transaction that stays open. Gives the
     * number of migrations applied.
     */
    public static int migrateWithin(DatabaseAddress address, Connection transaction, String version)
            throws SQLException {
        return migrate(address, BorrowedTransaction.of(transaction), version);
    }

    public Jdbi jdbi() {
        return jdbi;
    }

    /**
     * Runs {@code refresh} now, and on another thread after each {@code NOTIFY} on the channel and
     * each outage, until the result is closed.
     */
    public AutoCloseable subscribe(String channel, Runnable refresh) {
        try {
            return new NotificationListener(new SessionSource(address), channel, refresh);
        } catch (SQLException failure) {
            throw unreachable(address.get(), failure);
        }
    }

    /** Whether a failure is the database's and may pass, rather than the statement's own. */
    public static boolean isOutage(Throwable failure) {
        return sqlCauses(failure)
                .anyMatch(cause -> cause instanceof SQLTransientConnectionException
                        || OUTAGE_STATES
                                .matcher(String.valueOf(cause.getSQLState()))
                                .matches());
    }

    public static boolean isLockTimeout(Throwable failure) {
        return sqlCauses(failure).anyMatch(cause -> LOCK_TIMEOUT.equals(cause.getSQLState()));
    }

    public static boolean isDiskFull(Throwable failure) {
        return sqlCauses(failure).anyMatch(cause -> DISK_FULL.equals(cause.getSQLState()));
    }

    public static boolean isDuplicateKey(Throwable failure) {
        return sqlCauses(failure).anyMatch(cause -> DUPLICATE_KEY.equals(cause.getSQLState()));
    }

    private static Stream<SQLException> sqlCauses(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .filter(SQLException.class::isInstance)
                .map(SQLException.class::cast);
    }

    /**
     * The driver's own message hides an unknown host or authority, and a file that TLS could not
     * use.
     */
    static StartupException unreachable(DatabaseAddress address, Exception failure) {
        Throwable clearest = Stream.<Throwable>iterate(
                        failure, Objects::nonNull, Throwable::getCause)
                .filter(cause -> cause instanceof StartupException
                        || cause instanceof UnknownHostException
                        || cause instanceof CertPathBuilderException)
                .findFirst()
                .orElse(failure);
        String problem = "Cannot connect to the database at " + address;
        if (clearest instanceof CertPathBuilderException) {
            return new StartupException(
                    problem
                            + ": its certificate is not from a trusted authority. The URL's sslrootcert must name the CA file of this database's provider.");
        }
        return new StartupException(
                problem
                        + (clearest instanceof UnknownHostException
                                ? ", whose host is unknown"
                                : ""),
                clearest);
    }

    private static void requireSupported(DatabaseAddress address, DataSource source) {
        try (Connection connection = source.getConnection();
                var statement = connection.createStatement();
                var settings = statement.executeQuery(
                        "SELECT current_setting('server_encoding'), current_setting('fsync')")) {
            Pooler.requireSessions(address, connection, 2);
            int version = connection.getMetaData().getDatabaseMajorVersion();
            if (version < OLDEST_VERSION) {
                throw new StartupException(
                        "The database at %s is PostgreSQL %d; Parlor needs %d or newer."
                                .formatted(address, version, OLDEST_VERSION));
            }
            settings.next();
            if (!settings.getString(1).equals("UTF8")) {
                throw new StartupException(
                        "The database at %s has the encoding %s; Parlor needs UTF8."
                                .formatted(address, settings.getString(1)));
            }
            if (settings.getString(2).equals("off")) {
                LOG.warn("The database has fsync off, so a power cut can lose moves");
            }
        } catch (SQLException failure) {
            throw unreachable(address, failure);
        }
    }

    /**
     * Whether a server is connected although migrations are due, which only an older one can be.
     */
    public static boolean isServedByOlderRelease(DatabaseAddress address) {
        try (Connection connection = new ConnectionSource(address, 0).getConnection();
                var statement = connection.createStatement();
                var others = statement.executeQuery("""
                SELECT FROM pg_stat_activity
                WHERE datname = current_database() AND pid <> pg_backend_pid()
                  AND (application_name = 'parlor' OR pid IN (%s))""".formatted(ServerLock.HOLDER_IDS))) {
            // After the query, which would take the check's own connection for a server's.
            Pooler.requireSessions(address, connection, 2);
            return others.next()
                    && flyway(new ConnectionSource(address, 0), "latest").info().pending().length
                            > 0;
        } catch (SQLException | FlywayException failure) {
            throw unreachable(address, failure);
        }
    }

    private static Flyway flyway(DataSource source, String version) {
        return Flyway.configure()
                .dataSource(source)
                .target(version)
                .failOnMissingLocations(true)
                .validateMigrationNaming(true)
                // By default Flyway would run on a schema from the future.
                .ignoreMigrationPatterns(new String[0])
                .load();
    }

    private static int migrate(DatabaseAddress address, DataSource source, String version) {
        try {
            return flyway(source, version).migrate().migrationsExecuted;
        } catch (FlywayValidateException mismatch) {
            throw new StartupException("The database at " + address
                    + " was set up by a newer Parlor or another program, and was left untouched.");
        } catch (FlywayException failure) {
            throw new StartupException(
                    "Cannot set up the database at " + address,
                    failure.getCause() == null ? failure : failure.getCause());
        }
    }

    @Override
    public void close() {
        pool.close();
    }

    /** After a failover, or a provider's stop on writes, only a new session may write again. */
    private static final class ReadOnlyEviction implements SQLExceptionOverride {
        @java.lang.Override
        public SQLExceptionOverride.Override adjudicate(SQLException failure) {
            return READ_ONLY.equals(failure.getSQLState())
                    ? SQLExceptionOverride.Override.MUST_EVICT
                    : SQLExceptionOverride.Override.CONTINUE_EVICT;
        }
    }
}
