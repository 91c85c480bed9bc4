package parlor.server.faults;

import org.jdbi.v3.core.Jdbi;

import parlor.server.cli.ServerProcess;
import parlor.server.storage.DatabaseAddress;
import parlor.server.storage.EmbeddedPostgres;
import parlor.server.testing.Ports;
import parlor.server.testing.Relay;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** One real server process, with its embedded database or a PostgreSQL behind a {@link Relay}. */
final class OneServer implements Deployment {
    private final int port = Ports.unused();
    private final Path scratch;
    private final List<String> launcher;
    private final List<String> databaseFlags;
    private final List<ServerProcess> runs = new ArrayList<>();
    private final Deque<AutoCloseable> owned = new ArrayDeque<>();
    private Path data;
    private DatabaseAddress external;
    private Relay link;
    private ServerProcess running;

    private OneServer(Path scratch, List<String> launcher, String... databaseFlags) {
        this.scratch = scratch;
        this.launcher = launcher;
        this.databaseFlags = List.of(databaseFlags);
    }

    /**
     * A server that runs its own PostgreSQL.
     *
     * @param launcher a command that is given Java's, or nothing
     */
    static OneServer embedded(Path scratch, Path data, List<String> launcher) {
        var server = new OneServer(scratch, launcher, "--data", data.toString());
        server.data = data;
        return server;
    }

    /** A server on a PostgreSQL of its own, which this process looks after as a host's would. */
    static OneServer external(Path scratch) {
        Path data = scratch.resolve("external");
        EmbeddedPostgres postgres = EmbeddedPostgres.start(data);
        OneServer server = on(scratch, postgres.address());
        server.data = data;
        server.owned.add(postgres);
        return server;
    }

    /** A server on someone else's PostgreSQL, which cannot be killed from here. */
    static OneServer on(Path scratch, DatabaseAddress database) {
        URI direct = URI.create(database.jdbcUrl().substring("jdbc:".length()));
        var link = new Relay(direct.getPort());
        var server = new OneServer(
                scratch,
                List.of(),
                "--database-url",
                "postgres://%s:%s@127.0.0.1:%d%s"
                        .formatted(
                                database.user(),
                                database.password(),
                                link.port(),
                                direct.getPath()));
        server.external = database;
        server.link = link;
        server.owned.add(link);
        return server;
    }

    URI uri() {
        return URI.create("http://127.0.0.1:" + port);
    }

    @Override
    public List<Integer> ports() {
        return List.of(port);
    }

    /** The embedded database's port is looked up for each connection, as a restart changes it. */
    @Override
    public Jdbi database() {
        return Jdbi.create(() -> {
            DatabaseAddress address;
            try {
                address = address();
            } catch (IllegalStateException | IndexOutOfBoundsException noPortOnRecord) {
                throw new SQLException("The database is not running", noPortOnRecord);
            }
            return DriverManager.getConnection(
                    address.jdbcUrl(), address.user(), address.password());
        });
    }

    DatabaseAddress address() {
        return external != null
                ? external
                : new DatabaseAddress(
                        "jdbc:postgresql://127.0.0.1:" + postmasterLine(3) + "/postgres",
                        "postgres",
                        read("database-password").strip());
    }

    /** A path as the server sees it, which may be in a mount namespace of its own. */
    Path inside(Path path) {
        return launcher.isEmpty() ? path : Path.of("/proc/" + running.pid() + "/root" + path);
    }

    boolean isDatabaseRunning() {
        return Files.exists(inside(data).resolve("database/postmaster.pid"));
    }

    private String postmasterLine(int index) {
        return read("database/postmaster.pid").lines().toList().get(index);
    }

    private String read(String file) {
        return unchecked(() -> Files.readString(inside(data).resolve(file)));
    }

    @Override
    public Optional<Relay> databaseLink() {
        return Optional.ofNullable(link);
    }

    @Override
    public void killServer(RandomGenerator random) {
        running.killWithoutWarning();
        running = null;
    }

    @Override
    public void stopServers() {
        if (running != null) {
            running.close();
            running = null;
        }
    }

    @Override
    public void startServers() {
        if (running == null) {
            var flags = new ArrayList<>(List.of("--no-rate-limits"));
            flags.addAll(databaseFlags);
            running = unchecked(() -> new ServerProcess(
                    launcher,
                    scratch,
                    Map.of("PARLOR_PORT", "" + port),
                    flags.toArray(String[]::new)));
            runs.add(running);
            unchecked(running::ready);
        }
    }

    /** Half the time only the first process is killed, and the others must find out. */
    @Override
    public void killDatabase(RandomGenerator random) {
        ProcessHandle postmaster =
                ProcessHandle.of(Long.parseLong(postmasterLine(0))).orElseThrow();
        List<ProcessHandle> backends =
                random.nextBoolean() ? postmaster.descendants().toList() : List.of();
        postmaster.destroyForcibly();
        backends.forEach(ProcessHandle::destroyForcibly);
    }

    @Override
    public String log() {
        return runs.stream().map(run -> unchecked(run::output)).collect(Collectors.joining());
    }

    @Override
    public void close() {
        stopServers();
        owned.forEach(part -> unchecked(() -> {
            part.close();
            return part;
        }));
    }

    private static <T> T unchecked(Callable<T> work) {
        try {
            return work.call();
        } catch (Exception failure) {
            throw new IllegalStateException(failure);
        }
    }
}
