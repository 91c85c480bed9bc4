package parlor.server.storage;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.concurrent.DaemonThreads;
import parlor.server.errors.StartupException;
import parlor.server.text.Digests;

import java.io.Closeable;
import java.io.IOException;
import java.net.BindException;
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
import java.util.function.Consumer;

/** A real PostgreSQL in a data folder: durable, password-protected, and on loopback only. */
public final class EmbeddedPostgres implements AutoCloseable {
    static final String PGDATA = "database";
    static final String PASSWORD_FILE = "database-password";
    static final String LOG_FILE = "database.log";

    private static final String PID_FILE = "postmaster.pid";
    private static final int PORT_LINE = 3;
    private static final int STATUS_LINE = 7;
    private static final Logger LOG = LoggerFactory.getLogger(EmbeddedPostgres.class);

    private final DataFolder folder;
    private final Consumer<String> onMoved;
    private final PgDataFolder pgDataFolder;
    private final String password;
    private final Closeable stopOnExit;
    private final PostgresPrograms programs;
    private final Path pgData;
    private final DiskSpace disk;
    private final ScheduledExecutorService supervisor =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("database-supervisor"));

    private volatile int port;
    private volatile Optional<ProcessHandle> server = Optional.empty();
    private boolean failingToStart;

    @SuppressWarnings("FutureReturnValueIgnored")
    private EmbeddedPostgres(DataFolder folder, Consumer<String> onMoved) throws IOException {
        this.folder = folder;
        this.onMoved = onMoved;
        if (Files.exists(folder.path().resolve(PGDATA))) {
            PgDataFolder.checkVersion(folder.path());
        } else {
            LOG.info("Setting up a new database in {}", folder.path());
        }
        programs = new PostgresPrograms(folder);
        pgData = folder.buildOnce(PGDATA, draft -> initialise(folder, programs, draft));
        disk = new DiskSpace(List.of(pgData, pgData.resolve("pg_wal")));
        pgDataFolder = new PgDataFolder(pgData);
        pgDataFolder.repair();
        stopOrphan(programs, pgData);

        Path passwordFile = folder.path().resolve(PASSWORD_FILE);
        if (Files.notExists(passwordFile)) {
            replacePassword();
        }
        OwnerOnly.closeToOthers(passwordFile);
        password = passwordIn(folder.path());

        stopOnExit = programs.runAtTheEnd("pg_ctl", "-D", PGDATA, "-m", "fast", "-w", "stop");
        try {
            launch();
        } catch (IOException failure) {
            stopOnExit.close();
            throw new StartupException(
                    "PostgreSQL did not start ("
                            + disk.shortage().orElse("see " + folder.path().resolve(LOG_FILE))
                            + ")",
                    failure);
        }
        supervisor.scheduleWithFixedDelay(this::supervise, 1, 1, TimeUnit.SECONDS);
        supervisor.scheduleWithFixedDelay(this::trimLog, 10, 10, TimeUnit.SECONDS);
    }

    /** For data that was moved without its password. Whoever owns the files needs none. */
    private void replacePassword() throws IOException {
        LOG.info("There is no {} in {}; making a new one", PASSWORD_FILE, folder.path());
        String replacement = Digests.randomToken(new SecureRandom());
        programs.runWithInput(
                "ALTER ROLE postgres PASSWORD '" + replacement + "'\n",
                "postgres",
                "--single",
                "-D",
                PGDATA,
                "-c",
                "exit_on_error=on",
                "postgres");
        folder.writeSecret(PASSWORD_FILE, replacement);
    }

    private void trimLog() {
        DatabaseLog.trim(folder.path().resolve(LOG_FILE));
    }

    /** Keeps the last port, which commands under way know, unless another program has taken it. */
    private void launch() throws IOException {
        trimLog();
        int chosen = freePort(port);
        Files.writeString(pgData.resolve("parlor.conf"), """
                # Parlor rewrites this file at each start.
                listen_addresses = '127.0.0.1'
                unix_socket_directories = ''
                port = %s
                log_checkpoints = off
                max_wal_size = 256MB
                wal_sync_method = %s
                dynamic_shared_memory_type = %s
                """.formatted(
                chosen, Platform.current().walSyncMethod(), Platform.current().sharedMemoryType()));
        port = chosen;
        Path log = folder.path().resolve(LOG_FILE);
        long logged = log.toFile().length();
        try {
            programs.run("pg_ctl", "-D", PGDATA, "-l", LOG_FILE, "-w", "-t", "600", "start");
        } catch (IOException failure) {
            throw DatabaseLog.failureSince(log, logged).map(IOException::new).orElse(failure);
        }
        server = recordedProcess(pgData.resolve(PID_FILE));
    }

    private void supervise() {
        try {
            if (pgDataFolder.hasMoved()) {
                // PostgreSQL goes on for now, but can no longer find the rest of its programs.
                supervisor.shutdown();
                onMoved.accept(
                        "The data folder " + folder.path()
                                + " was moved or deleted while Parlor was running. Start Parlor again with --data and the folder's new place.");
            } else {
                restartIfDead();
            }
        } catch (IOException | RuntimeException failure) {
            if (!failingToStart) {
                LOG.warn(
                        "PostgreSQL did not start (see {}); trying each second: {}",
                        folder.path().resolve(LOG_FILE),
                        failure.getMessage());
            }
            failingToStart = true;
        }
    }

    /**
     * Nothing else would restart it, since Parlor lives on with every table paused. Recovery needs
     * room on the disk. While a process of the dead server remains, PostgreSQL itself refuses to
     * start.
     */
    private void restartIfDead() throws IOException {
        if (recordedProcess(pgData.resolve(PID_FILE)).filter(programs::isServer).isEmpty()
                && disk.shortage().isEmpty()) {
            if (!failingToStart) {
                LOG.warn("PostgreSQL has stopped; starting it again");
            }
            Files.deleteIfExists(pgData.resolve(PID_FILE));
            launch();
            failingToStart = false;
        }
    }

    /**
     * Starts the database in a folder, setting it up the first time.
     *
     * @throws StartupException if the folder is in use or cannot be used
     */
    public static EmbeddedPostgres start(Path dataFolder) {
        return start(dataFolder, LOG::error);
    }

    /** The same, with someone to be told why if the folder is moved, who must then close this. */
    public static EmbeddedPostgres start(Path dataFolder, Consumer<String> onMoved) {
        try {
            DataFolder folder = DataFolder.claim(dataFolder);
            try {
                return new EmbeddedPostgres(folder, onMoved);
            } catch (IOException | RuntimeException failure) {
                folder.close();
                throw failure;
            }
        } catch (AccessDeniedException denied) {
            throw new StartupException("Cannot use the data folder " + dataFolder
                    + ": no permission for " + denied.getFile()
                    + ". Choose another folder with --data, or run as its owner.");
        } catch (NoSuchFileException missing) {
            throw new StartupException("Cannot use the data folder " + dataFolder + ": there is no "
                    + missing.getFile() + ".");
        } catch (IOException failure) {
            throw new StartupException("Cannot use the data folder " + dataFolder, failure);
        }
    }

    /** Where the database is now. A restart can change the port. */
    public DatabaseAddress address() {
        return addressOf(String.valueOf(port), password);
    }

    public DiskSpace disk() {
        return disk;
    }

    /** Where the database of a folder that is in use can be reached, once it is ready. */
    static Optional<DatabaseAddress> runningIn(Path dataFolder) {
        try {
            Path pidFile = dataFolder.resolve(PGDATA).resolve(PID_FILE);
            List<String> lines = pidLines(pidFile);
            // In a copy of a folder in use, the file leads to the original's database at first.
            boolean copied = recordedProcess(pidFile)
                    .filter(process -> PostgresPrograms.servesAnother(dataFolder, process))
                    .isPresent();
            return !copied
                            && lines.size() > STATUS_LINE
                            && lines.get(STATUS_LINE).startsWith("ready")
                    ? Optional.of(addressOf(lines.get(PORT_LINE), passwordIn(dataFolder)))
                    : Optional.empty();
        } catch (NoSuchFileException notRunning) {
            return Optional.empty();
        } catch (IOException failure) {
            throw new StartupException("Cannot use the data folder " + dataFolder, failure);
        }
    }

    private static DatabaseAddress addressOf(String port, String password) {
        return new DatabaseAddress(
                "jdbc:postgresql://127.0.0.1:" + port + "/postgres", "postgres", password);
    }

    private static String passwordIn(Path dataFolder) throws IOException {
        return Files.readString(dataFolder.resolve(PASSWORD_FILE)).strip();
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

    /**
     * After a crash the last server may live on, or its process id may be someone else's by now.
     */
    private static void stopOrphan(PostgresPrograms programs, Path pgData) throws IOException {
        Path pidFile = pgData.resolve(PID_FILE);
        Optional<ProcessHandle> orphan = recordedProcess(pidFile).filter(programs::isServer);
        if (orphan.isPresent()) {
            try {
                programs.run("pg_ctl", "-D", PGDATA, "-m", "fast", "-w", "stop");
            } catch (IOException failure) {
                // It may have finished stopping by itself, when the last Parlor process ended.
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

    /** The preferred port if it is free, and otherwise any that is. Zero prefers none. */
    private static int freePort(int preferred) throws IOException {
        try (var socket = new ServerSocket(preferred, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (BindException taken) {
            if (preferred == 0) {
                throw taken;
            }
            return freePort(0);
        }
    }

    @Override
    public void close() throws IOException {
        try (folder) {
            supervisor.shutdown();
            supervisor.awaitTermination(10, TimeUnit.SECONDS);
            stopOnExit.close();
            // pg_ctl can do nothing in a folder that was deleted, or moved to another disk.
            server.ifPresent(ProcessHandle::destroy);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
