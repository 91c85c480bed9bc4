package parlor.server.faults;

import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;

import org.jdbi.v3.core.Jdbi;

import parlor.server.community.Community;
import parlor.server.community.SignUpPolicy;
import parlor.server.concurrent.SearchPool;
import parlor.server.concurrent.WorkerPool;
import parlor.server.history.ResultCounter;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.client.ClientSender;
import parlor.server.messaging.client.Replies;
import parlor.server.packs.PackLibrary;
import parlor.server.rooms.RoomDirectory;
import parlor.server.rooms.RoomFactory;
import parlor.server.rooms.RoomLoader;
import parlor.server.rooms.RoomMessages;
import parlor.server.rooms.journal.CheckedAppend;
import parlor.server.rooms.journal.Fence;
import parlor.server.rooms.journal.JournalCompactor;
import parlor.server.rooms.journal.JournalRepository;
import parlor.server.rooms.output.OutputFactory;
import parlor.server.rooms.play.PlayFactory;
import parlor.server.rooms.setup.TableQueries;
import parlor.server.rooms.store.RoomCreator;
import parlor.server.rooms.store.RoomListings;
import parlor.server.rooms.tournament.TournamentFactory;
import parlor.server.standings.CountedGames;
import parlor.server.tables.QuickTables;
import parlor.server.testing.TestServer;
import parlor.server.time.TimeSource;
import parlor.server.time.Uptime;

import java.util.concurrent.ScheduledExecutorService;
import java.util.random.RandomGenerator;

/**
 * One run of a server, from its start to its crash: the real rooms, games, bots and SQL, on
 * simulated threads.
 */
final class SimulatedServer implements TimeSource {

    final RoomDirectory rooms;
    final RoomMessages messages;

    private final Agenda agenda;
    private final SimulatedWriter writer;
    private final ResultCounter results;
    private final JournalCompactor compactor;
    private final RandomGenerator random;

    private boolean crashed;
    private long databaseBackAt;

    SimulatedServer(
            Agenda agenda,
            Simulation.Stage stage,
            ClientSender clients,
            RandomGenerator random,
            SimulatedWriter.Fortune fortune) {
        this.agenda = agenda;
        this.random = random;
        Jdbi database = stage.database();
        var fence = Fence.ofSingleServer(database);
        var repository = new JournalRepository(database, fence);
        writer = new SimulatedWriter(
                this, agenda, new CheckedAppend(database, fence, stage.effects()), random, fortune);
        results = new ResultCounter(database, new SimpleMeterRegistry());
        compactor = new JournalCompactor(database);
        countResultsSoon();
        compactNowAndThen();
        var loop = Agenda.executor((task, delay) -> after(delay, task));
        var sql = Agenda.executor((task, delay) -> whenDatabaseAnswers(task));
        var search = Agenda.executor((task, delay) -> after(random.nextInt(200), task));
        rooms = new RoomDirectory(() -> loop);
        var pool = new WorkerPool(sql);
        var limits = new RateLimits(this, false);
        var uptime = new Uptime(database, this);
        var packs = new PackLibrary(TestServer.BUILT_IN_PACKS, database);
        var community = new Community(SignUpPolicy.WELCOME, false, this);
        var factory = new RoomFactory(
                stage.catalog(),
                new OutputFactory(clients, this, uptime, "http://parlor.test"),
                new PlayFactory(
                        stage.catalog(),
                        new SearchPool(new WorkerPool(search), 1),
                        random,
                        this,
                        new SimpleMeterRegistry()),
                new TableQueries(
                        pool,
                        new CountedGames(database, this),
                        new QuickTables(database, this),
                        packs),
                new TournamentFactory(stage.catalog(), rooms, community, limits, random, this),
                (user, command) -> {},
                community,
                limits);
        rooms.open(new RoomLoader(repository, factory, pool, uptime), writer, clients, this);
        messages = new RoomMessages(
                rooms,
                new RoomCreator(
                        new RoomListings(database, uptime, this),
                        repository,
                        stage.catalog(),
                        packs,
                        community,
                        limits,
                        this,
                        uptime,
                        random),
                pool,
                limits,
                new Replies(clients, stage.codec()));
    }

    @Override
    public long nowMillis() {
        return agenda.nowMillis();
    }

    @Override
    public long steadyMillis() {
        return agenda.nowMillis();
    }

    @Override
    public Timer schedule(long delayMillis, ScheduledExecutorService executor, Runnable task) {
        return after(delayMillis, task);
    }

    Timer after(long millis, Runnable task) {
        return agenda.after(millis, () -> {
            if (!crashed) {
                task.run();
            }
        });
    }

    /** Nothing that this server had planned will happen. */
    void crash() {
        crashed = true;
    }

    /** The rooms hear of it a moment later. */
    void loseDatabase(long millis) {
        databaseBackAt = Math.max(databaseBackAt, nowMillis() + millis);
        after(random.nextInt(500), () -> rooms.setDatabaseAvailable(nowMillis() >= databaseBackAt));
        whenDatabaseAnswers(() -> rooms.setDatabaseAvailable(true));
    }

    long databaseBackAt() {
        return databaseBackAt;
    }

    /** How many writes did not commit, each of which stops its room. */
    int failuresCaused() {
        return writer.failuresCaused();
    }

    void whenDatabaseAnswers(Runnable task) {
        // Mostly quick, and now and then slow enough for much to happen meanwhile.
        long latency = random.nextInt(20) == 0 ? random.nextInt(1500) : random.nextInt(10);
        after(Math.max(0, databaseBackAt - nowMillis()) + latency, () -> {
            if (nowMillis() < databaseBackAt) {
                whenDatabaseAnswers(task);
            } else {
                task.run();
            }
        });
    }

    /** Slowly enough for a crash to come first. */
    void countResultsSoon() {
        after(random.nextInt(3000), () -> whenDatabaseAnswers(results::countAll));
    }

    private void compactNowAndThen() {
        after(
                random.nextInt(20_000),
                () -> whenDatabaseAnswers(() -> {
                    compactor.run();
                    compactNowAndThen();
                }));
    }
}
