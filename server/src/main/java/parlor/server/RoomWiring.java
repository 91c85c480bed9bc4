package parlor.server;

import parlor.protocol.Codec;
import parlor.server.catalog.CatalogRoutes;
import parlor.server.concurrent.WorkerPool;
import parlor.server.http.Addresses;
import parlor.server.http.Authenticator;
import parlor.server.http.Router;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.client.MessageHandler;
import parlor.server.messaging.room.RoomEvidence;
import parlor.server.rooms.RoomFactory;
import parlor.server.rooms.RoomLoader;
import parlor.server.rooms.RoomMessages;
import parlor.server.rooms.RoomSweep;
import parlor.server.rooms.RoomWaker;
import parlor.server.rooms.journal.Fence;
import parlor.server.rooms.journal.Journal;
import parlor.server.rooms.journal.JournalCompactor;
import parlor.server.rooms.journal.JournalRepository;
import parlor.server.rooms.output.OutputFactory;
import parlor.server.rooms.play.PlayFactory;
import parlor.server.rooms.setup.TableQueries;
import parlor.server.rooms.store.EvidenceReader;
import parlor.server.rooms.store.RoomCreator;
import parlor.server.rooms.store.RoomListings;
import parlor.server.rooms.store.RoomRoutes;
import parlor.server.rooms.store.RoomVisitors;
import parlor.server.rooms.tournament.TournamentFactory;
import parlor.server.standings.CountedGames;
import parlor.server.tables.Matchmaker;
import parlor.server.tables.PublicTables;
import parlor.server.tables.QuickTables;
import parlor.server.tables.TableWatchers;
import parlor.server.time.TimeSource;

import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.random.RandomGenerator;

/** Connects rooms, quick match and the public tables. */
final class RoomWiring {
    final QuickTables quickTables;
    final RoomListings listings;
    final RoomCreator creator;
    final RoomVisitors visitors;
    final JournalCompactor compactor;
    final RoomWaker waker;
    final RoomEvidence evidence;

    private final Storage storage;
    private final Messaging messaging;
    private final WorkerPool sql;
    private final RateLimits limits;
    private final TimeSource time;
    private final JournalRepository journals;

    RoomWiring(
            Storage storage,
            Fence fence,
            Messaging messaging,
            WorkerPool sql,
            RateLimits limits,
            TimeSource time,
            RandomGenerator random) {
        this.storage = storage;
        this.messaging = messaging;
        this.sql = sql;
        this.limits = limits;
        this.time = time;
        journals = new JournalRepository(storage.jdbi(), fence);
        compactor = new JournalCompactor(storage.jdbi());
        evidence = new EvidenceReader(journals, storage.games());
        quickTables = new QuickTables(storage.jdbi(), time);
        listings = new RoomListings(storage.jdbi(), storage.uptime(), time);
        waker = new RoomWaker(storage.jdbi(), messaging.rooms(), storage.uptime(), time);
        creator = new RoomCreator(
                listings,
                journals,
                storage.games(),
                storage.packs(),
                storage.community(),
                limits,
                time,
                storage.uptime(),
                random);
        visitors = new RoomVisitors(storage.jdbi(), messaging.rooms());
    }

    /** Lets rooms be loaded. */
    void open(Journal journal, PlayFactory play, Addresses addresses) {
        var factory = new RoomFactory(
                storage.games(),
                new OutputFactory(messaging.clients(), time, storage.uptime(), addresses.shared()),
                play,
                new TableQueries(
                        sql, new CountedGames(storage.jdbi(), time), quickTables, storage.packs()),
                new TournamentFactory(
                        storage.games(),
                        messaging.rooms(),
                        storage.community(),
                        limits,
                        play.random(),
                        time),
                messaging.users(),
                storage.community(),
                limits);
        messaging
                .localRooms()
                .open(
                        new RoomLoader(journals, factory, sql, storage.uptime()),
                        journal,
                        messaging.clients(),
                        time);
    }

    List<Runnable> chores() {
        return List.of(
                new RoomSweep(messaging.rooms(), journals, compactor, storage.uptime(), time),
                visitors::remindOfGone,
                () -> quickTables.forgetOld(storage.uptime()));
    }

    void addTo(Router router, Authenticator authenticator, Addresses addresses) {
        new CatalogRoutes(storage.games(), storage.packs()).addTo(router);
        new RoomRoutes(
                        listings,
                        storage.games(),
                        authenticator,
                        addresses,
                        storage.community(),
                        limits)
                .addTo(router, sql);
    }

    MessageHandler messages() {
        return new RoomMessages(messaging.rooms(), creator, sql, limits, messaging.replies());
    }

    MessageHandler matchmaker() {
        return new Matchmaker(
                quickTables, creator, messaging.rooms(), messaging.replies(), sql, limits);
    }

    MessageHandler tableWatchers(TimeSource networkTime, ScheduledExecutorService loop) {
        return new TableWatchers(
                new PublicTables(storage.jdbi(), storage.community(), time),
                messaging.clients(),
                messaging.replies(),
                new Codec(),
                sql,
                networkTime,
                loop);
    }
}
