package parlor.server.faults;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;

import org.jdbi.v3.core.Jdbi;

import parlor.protocol.http.Outcome;
import parlor.server.concurrent.SearchPool;
import parlor.server.concurrent.WorkerPool;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.client.ClientSender;
import parlor.server.messaging.client.Replies;
import parlor.server.rooms.RoomDirectory;
import parlor.server.rooms.RoomFactory;
import parlor.server.rooms.RoomLoader;
import parlor.server.rooms.RoomMessages;
import parlor.server.rooms.journal.Journal;
import parlor.server.rooms.journal.JournalRepository;
import parlor.server.rooms.journal.Write;
import parlor.server.rooms.output.OutputFactory;
import parlor.server.rooms.play.PlayFactory;
import parlor.server.rooms.setup.TableQueries;
import parlor.server.rooms.store.RoomCreator;
import parlor.server.rooms.store.RoomListings;
import parlor.server.standings.CountedGames;
import parlor.server.tables.QuickTables;
import parlor.server.time.TimeSource;
import parlor.server.time.Uptime;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * One run of a server, from its start to its crash: the real rooms, games, bots and SQL, on
 * simulated threads. It stands in for the journal's writer, so as to decide the fate of each
 * commit.
 */
final class SimulatedServer implements Journal, TimeSource {
    /** What becomes of a batch of writes. */
    enum Fate {
        COMMITTED,
        /** The database goes away first, and the batch is tried again afterwards. */
        FAILED,
        /** It commits, but the database goes away before saying so, and it is tried again. */
        UNCONFIRMED,
        REJECTED,
        /** Another server loads one of its rooms just before. */
        FENCED,
        CRASH_BEFORE,
        CRASH_AFTER,
        /** The server crashes, and its commit reaches the database some time later. */
        CRASH_DURING
    }

    /** What the simulation around a server decides and hears. */
    interface Fortune {
        Fate fateOf(List<Write> batch);

        void crash();

        void stored(List<Write> batch);
    }

    private record Pending(Write write, Consumer<Outcome> whenDone) {}

    final RoomDirectory rooms;
    final RoomMessages messages;

    private final Agenda agenda;
    private final Jdbi database;
    private final JournalRepository repository;
    private final RandomGenerator random;
    private final Fortune fortune;
    private final List<Pending> queue = new ArrayList<>();
    private boolean committing;
    private boolean crashed;
    private long databaseBackAt;
    private int failuresCaused;

    SimulatedServer(
            Agenda agenda,
            Simulation.Stage stage,
            ClientSender clients,
            RandomGenerator random,
            Fortune fortune) {
        this.agenda = agenda;
        this.database = stage.database();
        this.repository = stage.repository();
        this.random = random;
        this.fortune = fortune;
        var loop = Agenda.executor((task, delay) -> after(delay, task));
        var sql = Agenda.executor((task, delay) -> whenDatabaseAnswers(task));
        var search = Agenda.executor((task, delay) -> after(random.nextInt(200), task));
        rooms = new RoomDirectory(() -> loop);
        var pool = new WorkerPool(sql);
        var limits = new RateLimits(this, false);
        var uptime = new Uptime(database, this);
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
                        pool, new CountedGames(database, this), new QuickTables(database, this)),
                (user, command) -> {},
                limits,
                this);
        rooms.open(new RoomLoader(repository, factory, pool, uptime), this, clients, this);
        messages = new RoomMessages(
                rooms,
                new RoomCreator(
                        new RoomListings(database),
                        repository,
                        stage.catalog(),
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
        return failuresCaused;
    }

    private void whenDatabaseAnswers(Runnable task) {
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

    @Override
    public void append(Write write, Executor loop, Consumer<Outcome> whenDone) {
        queue.add(new Pending(write, outcome -> loop.execute(() -> whenDone.accept(outcome))));
        beginCommit();
    }

    private void beginCommit() {
        if (!committing && !queue.isEmpty()) {
            committing = true;
            List<Pending> batch = List.copyOf(queue);
            queue.clear();
            whenDatabaseAnswers(() -> attempt(batch));
        }
    }

    private void attempt(List<Pending> batch) {
        List<Write> writes = batch.stream().map(Pending::write).toList();
        switch (fortune.fateOf(writes)) {
            case COMMITTED -> report(batch, store(writes), Outcome.FENCED);
            case FAILED -> retryAfterOutage(batch);
            case UNCONFIRMED -> {
                store(writes);
                retryAfterOutage(batch);
            }
            case REJECTED -> report(batch, new BitSet(), Outcome.REJECTED);
            case FENCED -> {
                database.useHandle(handle -> handle.execute(
                        "UPDATE room SET epoch = epoch + 1 WHERE id = ?",
                        writes.get(0).room()));
                report(batch, store(writes), Outcome.FENCED);
            }
            case CRASH_BEFORE -> fortune.crash();
            case CRASH_AFTER -> {
                store(writes);
                fortune.crash();
            }
            case CRASH_DURING -> {
                agenda.after(random.nextInt(10_000), () -> store(writes));
                fortune.crash();
            }
        }
    }

    private BitSet store(List<Write> writes) {
        BitSet committed = repository.append(writes);
        fortune.stored(writes);
        return committed;
    }

    private void retryAfterOutage(List<Pending> batch) {
        loseDatabase(random.nextInt(3000));
        whenDatabaseAnswers(() -> attempt(batch));
    }

    private void report(List<Pending> batch, BitSet committed, Outcome otherwise) {
        failuresCaused += batch.size() - committed.cardinality();
        for (int i = 0; i < batch.size(); i++) {
            batch.get(i).whenDone().accept(committed.get(i) ? Outcome.COMMITTED : otherwise);
        }
        committing = false;
        beginCommit();
    }
}
