package parlor.server.storage;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.support.Digests;
import parlor.server.support.StartupException;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** A real PostgreSQL in a data folder: durable, password-protected, and on loopback only. */
public final class EmbeddedPostgres implements AutoCloseable {
    static final String CLUSTER = "database";
    static final String PASSWORD_FILE = "database-password";
    static final String LOG_FILE = "database.log";

    private static final String PID_FILE = "postmaster.pid";
    private static final int PORT_LINE = 3;
    private static final int STATUS_LINE = 7;
    private static final Logger LOG = LoggerFactory.getLogger(EmbeddedPostgres.class);

    private final DataFolder folder;
    private final DatabaseAddress address;
    private final Closeable guard;
    private final PostgresPrograms programs;
    private final Path cluster;
    private final DiskSpace disk;
    private final ScheduledExecutorService supervisor =
            Executors.newSingleThreadScheduledExecutor(task -> {
                var thread = new Thread(task, "database-supervisor");
                thread.setDaemon(true);
                return thread;
            });

    private boolean failingToStart;

    @SuppressWarnings("FutureReturnValueIgnored")
    private EmbeddedPostgres(DataFolder folder) throws IOException {
        this.folder = folder;
        if (Files.exists(folder.path().resolve(CLUSTER))) {
            checkVersion(folder.path());
        } else {
            LOG.info("Setting up a new database in {}", folder.path());
        }
        programs = new PostgresPrograms(folder);
        cluster = folder.buildOnce(CLUSTER, draft -> initialise(folder, programs, draft));
        disk = new DiskSpace(List.of(cluster, cluster.resolve("pg_wal")));
        stopOrphan(programs, cluster);

        int port = freePort();
        Files.writeString(cluster.resolve("parlor.conf"), """
                # Parlor rewrites this file at each start.
                listen_addresses = '127.0.0.1'
                unix_socket_directories = ''
                port = %s
                log_checkpoints = off
                max_wal_size = 256MB
                wal_sync_method = %s
                """.formatted(
                        port, Platform.current().walSyncMethod()));
        address = addressOf(folder.path(), String.valueOf(port));

        guard = programs.runAtTheEnd(
                "pg_ctl", "-D", cluster.toString(), "-m", "fast", "-w", "stop");
        try {
            launch();
        } catch (IOException failure) {
            guard.close();
            throw new StartupException(
                    "PostgreSQL did not start ("
                            + disk.shortage().orElse("see " + folder.path().resolve(LOG_FILE))
                            + ")",
                    failure);
        }
        supervisor.scheduleWithFixedDelay(this::restartIfDead, 1, 1, TimeUnit.SECONDS);
        supervisor.scheduleWithFixedDelay(this::trimLog, 10, 10, TimeUnit.SECONDS);
    }

    private void trimLog() {
        DatabaseLog.trim(folder.path().resolve(LOG_FILE));
    }

    private void launch() throws IOException {
        trimLog();
        programs.run("pg_ctl", "-D", CLUSTER, "-l", LOG_FILE, "-w", "-t", "600", "start");
    }

    /**
     * Nothing else would: Parlor itself lives on, with every table paused. Recovery needs room on
     * the disk. While a process of the dead server remains, PostgreSQL itself refuses to start.
     */
    private void restartIfDead() {
        try {
            if (recordedProcess(cluster.resolve(PID_FILE))
                            .filter(programs::isServer)
                            .isEmpty()
                    && disk.shortage().isEmpty()) {
                if (!failingToStart) {
                    LOG.warn("PostgreSQL has stopped; starting it again");
                }
                Files.deleteIfExists(cluster.resolve(PID_FILE));
                launch();
                failingToStart = false;
            }
        } catch (IOException | RuntimeException failure) {
            if (!failingToStart) {
                LOG.warn(
                        "PostgreSQL did not start (see {}); trying each second",
                        folder.path().resolve(LOG_FILE));
            }
            failingToStart = true;
        }
    }

    /**
     * Starts the database in a folder, setting it up the first time.
     *
     * @throws StartupException if the folder is in use or cannot be used
     */
    public static EmbeddedPostgres start(Path dataFolder) {
        try {
            DataFolder folder = DataFolder.claim(dataFolder);
            try {
                return new EmbeddedPostgres(folder);
            } catch (IOException | RuntimeException failure) {
                folder.close();
                throw failure;
            }
        } catch (AccessDeniedException denied) {
            throw new StartupException("Cannot use the data folder " + dataFolder
                    + ": no permission for " + denied.getFile()
                    + ". Choose another folder with --data, or run as its owner.");
        } catch (IOException failure) {
            throw new StartupException("Cannot use the data folder " + dataFolder, failure);
        }
    }

    public DatabaseAddress address() {
        return address;
    }

    public DiskSpace disk() {
        return disk;
    }

    /** Where the database of a folder that is in use can be reached, once it is ready. */
    static Optional<DatabaseAddress> runningIn(Path dataFolder) {
        try {
            List<String> lines = pidLines(dataFolder.resolve(CLUSTER).resolve(PID_FILE));
            return lines.size() > STATUS_LINE && lines.get(STATUS_LINE).startsWith("ready")
                    ? Optional.of(addressOf(dataFolder, lines.get(PORT_LINE)))
                    : Optional.empty();
        } catch (NoSuchFileException notRunning) {
            return Optional.empty();
        } catch (IOException failure) {
            throw new StartupException("Cannot use the data folder " + dataFolder, failure);
        }
    }

    private static DatabaseAddress addressOf(Path dataFolder, String port) throws IOException {
        return new DatabaseAddress(
                "jdbc:postgresql://127.0.0.1:" + port + "/postgres",
                "postgres",
                Files.readString(dataFolder.resolve(PASSWORD_FILE)).strip());
    }

    private static void initialise(DataFolder folder, PostgresPrograms programs, Path draft)
            throws IOException {
        Path password = folder.writeSecret(PASSWORD_FILE, Digests.randomToken(new SecureRandom()));
        programs.run(
                "initdb",
                "-D",
                draft.toString(),
                "-U",
                "postgres",
                "-A",
                "scram-sha-256",
                "--pwfile=" + password,
                "-E",
                "UTF8",
                "--locale=C",
                "--locale-provider=builtin",
                "--builtin-locale=C.UTF-8");
        Files.writeString(
                draft.resolve("postgresql.conf"),
                "include 'parlor.conf'\n",
                StandardOpenOption.APPEND,
                StandardOpenOption.SYNC);
    }

    private static void checkVersion(Path dataFolder) throws IOException {
        String version = Files.readString(dataFolder.resolve(CLUSTER).resolve("PG_VERSION"))
                .strip();
        if (!version.equals(PostgresPrograms.MAJOR_VERSION)) {
            throw new StartupException(
                    "The data in %s is for PostgreSQL %s, and this Parlor has %s. It was left untouched. Run 'parlor backup FILE' on it with the Parlor that made it, then 'parlor restore FILE --data NEW_FOLDER' with this one."
                            .formatted(dataFolder, version, PostgresPrograms.MAJOR_VERSION));
        }
    }

    /**
     * After a crash the last server may live on, or its process id may be someone else's by now.
     */
    private static void stopOrphan(PostgresPrograms programs, Path cluster) throws IOException {
        Path pidFile = cluster.resolve(PID_FILE);
        Optional<ProcessHandle> orphan = recordedProcess(pidFile).filter(programs::isServer);
        if (orphan.isPresent()) {
            try {
                programs.run("pg_ctl", "-D", CLUSTER, "-m", "fast", "-w", "stop");
            } catch (IOException failure) {
                // It may have finished stopping by itself, on its guard's word.
                if (Files.exists(pidFile) && programs.isServer(orphan.get())) {
                    throw failure;
                }
            }
        }
        Files.deleteIfExists(pidFile);
    }

    private static Optional<ProcessHandle> recordedProcess(Path pidFile) throws IOException {
        try {
            return pidLines(pidFile).stream()
                    .findFirst()
                    .filter(line -> line.matches("\\d{1,18}"))
                    .map(Long::parseLong)
                    .flatMap(ProcessHandle::of);
        } catch (NoSuchFileException stoppedCleanly) {
            return Optional.empty();
        }
    }

    /** One line is the folder's path, in whatever encoding the system has. */
    private static List<String> pidLines(Path pidFile) throws IOException {
        return Files.readAllLines(pidFile, StandardCharsets.ISO_8859_1);
    }

    private static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    @Override
    public void close() throws IOException {
        try (folder) {
            supervisor.shutdown();
            supervisor.awaitTermination(10, TimeUnit.SECONDS);
            guard.close();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
