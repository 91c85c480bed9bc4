package parlor.server;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.composite.CompositeMeterRegistry;

import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.protocol.Codec;
import parlor.server.accounts.AccountRepository;
import parlor.server.accounts.AccountRoutes;
import parlor.server.accounts.AccountSettings;
import parlor.server.accounts.Accounts;
import parlor.server.accounts.NameCheck;
import parlor.server.accounts.PasswordResetRoutes;
import parlor.server.accounts.PasswordResets;
import parlor.server.accounts.Revocations;
import parlor.server.accounts.SharedAddress;
import parlor.server.bots.HostedGame;
import parlor.server.history.HistoryRoutes;
import parlor.server.history.MatchRecords;
import parlor.server.history.MatchRepository;
import parlor.server.history.PastGames;
import parlor.server.history.SharedMatches;
import parlor.server.history.UncountedMatches;
import parlor.server.memes.PictureRoutes;
import parlor.server.messaging.Answers;
import parlor.server.metrics.LoopLag;
import parlor.server.metrics.MetricsServer;
import parlor.server.net.Addresses;
import parlor.server.net.Admission;
import parlor.server.net.Connections;
import parlor.server.net.Listener;
import parlor.server.net.OriginPolicy;
import parlor.server.net.Request;
import parlor.server.net.Response;
import parlor.server.net.Router;
import parlor.server.net.Services;
import parlor.server.net.TrustedProxies;
import parlor.server.net.WebClient;
import parlor.server.notation.HandWriter;
import parlor.server.review.ReviewQueue;
import parlor.server.review.ReviewRepository;
import parlor.server.review.ReviewRoutes;
import parlor.server.rooms.Catalog;
import parlor.server.rooms.RoomDirectory;
import parlor.server.rooms.RoomListings;
import parlor.server.rooms.RoomMaker;
import parlor.server.rooms.RoomMessages;
import parlor.server.rooms.RoomRoutes;
import parlor.server.rooms.RoomSweep;
import parlor.server.rooms.RoomVisitors;
import parlor.server.rooms.Surroundings;
import parlor.server.rooms.journal.JournalRepository;
import parlor.server.rooms.journal.JournalWriter;
import parlor.server.settings.AccountDeletion;
import parlor.server.settings.AccountExport;
import parlor.server.settings.Acquaintances;
import parlor.server.settings.GuestSweep;
import parlor.server.settings.SettingsRoutes;
import parlor.server.social.ContactRepository;
import parlor.server.social.FriendRoutes;
import parlor.server.social.Friendships;
import parlor.server.social.Invites;
import parlor.server.social.Neighbourhood;
import parlor.server.social.UserDirectory;
import parlor.server.standings.Games;
import parlor.server.standings.Leaderboards;
import parlor.server.standings.Profiles;
import parlor.server.standings.StandingRoutes;
import parlor.server.storage.Database;
import parlor.server.storage.DatabaseAddress;
import parlor.server.storage.DiskSpace;
import parlor.server.storage.EmbeddedPostgres;
import parlor.server.support.LoadWatch;
import parlor.server.support.RateLimits;
import parlor.server.support.Refusal;
import parlor.server.support.SearchPool;
import parlor.server.support.WorkerPool;
import parlor.server.tables.Matchmaker;
import parlor.server.tables.PublicTables;
import parlor.server.tables.QuickTables;
import parlor.server.tables.TableWatchers;

import java.net.URI;
import java.security.SecureRandom;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** A running server. Every part is made here, and closed in the reverse order. */
public final class Parlor implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Parlor.class);
    private static final int SQL_THREADS = 6;
    private static final int HASHING_THREADS = 2;

    /** Each hash under way takes 19 MiB, so a heap smaller than this has one at a time. */
    private static final long SMALL_HEAP_BYTES = 400L << 20;

    /** One for each thread that runs SQL, so that the journal's writer never waits for one. */
    private static final int DATABASE_CONNECTIONS = SQL_THREADS + HASHING_THREADS + 1;

    private final Deque<AutoCloseable> parts = new ArrayDeque<>();
    private final Addresses addresses;
    private final RoomDirectory rooms;
    private final Connections connections;
    private final List<String> routes;
    private final @Nullable MetricsServer metrics;

    /**
     * Starts a server, and returns once it is serving.
     *
     * @throws StartupException with all that was started closed again
     */
    public Parlor(Settings settings, Ingredients ingredients) {
        try {
            var proxies = new TrustedProxies(settings.trustedProxies());
            Listener listener = own(new Listener(settings.host(), settings.port()));
            addresses = Addresses.of(listener.address(), settings.publicUrl());
            rooms = new RoomDirectory(listener::nextLoop);
            connections = new Connections(rooms);
            metrics =
                    settings.metrics() == null ? null : own(new MetricsServer(settings.metrics()));
            // With no registry in it, a composite's meters do nothing.
            MeterRegistry meters =
                    metrics == null ? new CompositeMeterRegistry() : metrics.registry();
            if (metrics != null) {
                own(new LoopLag(listener.loops(), meters));
            }
            Services services = wire(settings, ingredients, proxies, listener, meters);
            routes = services.router().describe();
            listener.startAccepting(services);
            own(connections::closeAll);
            own(listener::stopAccepting);
        } catch (RuntimeException failure) {
            close();
            throw failure;
        }
    }

    private Services wire(
            Settings settings,
            Ingredients ingredients,
            TrustedProxies proxies,
            Listener listener,
            MeterRegistry meters) {
        DatabaseAddress address = settings.database();
        DiskSpace disk = DiskSpace.elsewhere();
        if (address == null) {
            EmbeddedPostgres embedded = own(EmbeddedPostgres.start(settings.dataFolder()));
            address = embedded.address();
            disk = embedded.disk();
        }
        Database database = own(Database.open(address, DATABASE_CONNECTIONS));
        Jdbi jdbi = database.jdbi();
        own(ingredients.memes().stockFrom(database));
        var games =
                new Games(ingredients.games().stream().map(HostedGame::rules).toList());
        var records = new MatchRecords(games.all());
        var matches = new MatchRepository(records);
        new UncountedMatches(jdbi, games, records, matches).countAll();
        new NameCheck(jdbi).catchUp();
        var repository = new JournalRepository(jdbi, matches);
        JournalWriter journal =
                own(new JournalWriter(repository, disk, rooms::setDatabaseAvailable, meters));
        WorkerPool sql = own(new WorkerPool("sql", SQL_THREADS, 20_000));
        WorkerPool hashing = own(new WorkerPool(
                "hashing",
                ingredients.machine().heapBytes() < SMALL_HEAP_BYTES ? 1 : HASHING_THREADS,
                200));
        // Half the cores at most, so that search never holds up people's moves.
        SearchPool search =
                own(new SearchPool(Math.max(1, Runtime.getRuntime().availableProcessors() / 2)));

        database.report(meters);
        sql.report("sql", meters);
        hashing.report("hashing", meters);
        search.report(meters);
        rooms.report(meters);
        connections.report(meters);

        var codec = new Codec();
        var limits = new RateLimits(ingredients.networkTime(), settings.rateLimits());
        LoadWatch load = own(new LoadWatch(
                ingredients.machine(),
                listener.loops(),
                sql,
                connections::count,
                ingredients.networkTime()));
        var origins = new OriginPolicy(settings.publicUrl());
        var answers = new Answers(connections, codec);
        var accounts = new Accounts(
                new AccountRepository(jdbi),
                connections,
                ingredients.gameTime(),
                new SecureRandom());
        var quickTables = new QuickTables(jdbi, ingredients.gameTime());
        quickTables.lapseAll();
        var world = new Surroundings(
                new Catalog(ingredients.games()),
                codec,
                journal,
                repository,
                quickTables,
                connections,
                answers,
                sql,
                search,
                limits,
                ingredients.gameTime(),
                ingredients.chance(),
                addresses.shared(),
                meters);
        rooms.open(world);
        var listings = new RoomListings(jdbi);
        var maker = new RoomMaker(listings, world);

        var users = new UserDirectory(listener.nextLoop());
        var contacts = new ContactRepository(jdbi);
        var invites = new Invites(
                jdbi, maker, rooms, users, answers, sql, limits, ingredients.gameTime());
        users.open(new Neighbourhood(
                contacts,
                invites,
                users,
                rooms,
                connections,
                codec,
                sql,
                ingredients.gameTime(),
                ingredients.networkTime()));
        var leaderboards = new Leaderboards(jdbi, ingredients.gameTime());
        var visitors = new RoomVisitors(jdbi, rooms);
        var acquaintances = new Acquaintances(contacts, users, visitors);
        var deletion = new AccountDeletion(jdbi, connections, acquaintances);
        new Housekeeping(
                        List.of(
                                new RoomSweep(rooms, world),
                                accounts::forgetLapsedSignIns,
                                new GuestSweep(jdbi, deletion, ingredients.gameTime()),
                                visitors::forgetDeleted,
                                invites::forgetOld,
                                quickTables::forgetOld,
                                leaderboards::forgetOldWeeks),
                        sql,
                        ingredients.gameTime(),
                        listener.nextLoop())
                .start();

        own(new Revocations(jdbi, connections, visitors).follow(database));
        new SharedAddress(jdbi).remember(addresses.shared());

        var router = new Router(new WebClient());
        router.get("/health", this::health);
        var admission = new Admission(
                limits,
                load,
                connections,
                user -> listings.hasLiveSeat(user, ingredients.gameTime().now()));
        admission.addTo(router, accounts, sql);
        new AccountRoutes(accounts, settings.newcomers(), limits, load, origins)
                .addTo(router, sql, hashing);
        new PasswordResetRoutes(
                        new PasswordResets(jdbi, ingredients.gameTime()), accounts, limits, origins)
                .addTo(router, sql, hashing);
        new RoomRoutes(listings, accounts, world).addTo(router);
        new PictureRoutes(jdbi).addTo(router, sql);
        new FriendRoutes(
                        new Friendships(jdbi, accounts, users, limits, ingredients.gameTime()),
                        contacts,
                        new SharedMatches(jdbi),
                        accounts,
                        ingredients.gameTime())
                .addTo(router, sql);

        var pastGames = new PastGames(jdbi, games, records);
        var profiles = new Profiles(jdbi, games);
        new HistoryRoutes(pastGames, games, new HandWriter(Registry.notations()), accounts)
                .addTo(router, sql);
        new ReviewRoutes(
                        ingredients.games(),
                        new ReviewQueue(new ReviewRepository(jdbi), search, sql),
                        pastGames,
                        accounts,
                        limits)
                .addTo(router, sql);
        new StandingRoutes(leaderboards, profiles, games, accounts, contacts::friendsOf)
                .addTo(router, sql);

        new SettingsRoutes(
                        new AccountSettings(jdbi, connections, limits),
                        acquaintances,
                        new AccountExport(contacts, profiles, pastGames, codec, limits),
                        deletion,
                        accounts,
                        origins)
                .addTo(router, sql, hashing);

        var messages = new Switchboard(
                new RoomMessages(rooms, maker, world),
                invites,
                new Matchmaker(quickTables, maker, rooms, answers, sql, limits),
                new TableWatchers(
                        new PublicTables(jdbi, ingredients.gameTime()),
                        connections,
                        answers,
                        codec,
                        sql,
                        ingredients.networkTime(),
                        listener.nextLoop()),
                load);
        return new Services(
                codec,
                router,
                proxies,
                origins,
                accounts,
                sql,
                connections,
                messages,
                rooms,
                users,
                user -> contacts.blocks(user.id()),
                limits,
                admission,
                ingredients.networkTime());
    }

    private Response health(Request request) {
        if (!rooms.isDatabaseAvailable()) {
            throw Refusal.unavailable();
        }
        return Response.json(Map.of("status", "ok"));
    }

    public Addresses addresses() {
        return addresses;
    }

    /** Null if metrics are not served. */
    public @Nullable URI metricsUrl() {
        return metrics == null ? null : metrics.url();
    }

    /** Every HTTP route, as its method and pattern. */
    public List<String> routes() {
        return routes;
    }

    public int loadedRooms() {
        return rooms.count();
    }

    public int openSockets() {
        return connections.count();
    }

    private <T extends AutoCloseable> T own(T part) {
        parts.push(part);
        return part;
    }

    @Override
    public synchronized void close() {
        while (!parts.isEmpty()) {
            try {
                parts.pop().close();
            } catch (Exception failure) {
                LOG.warn("A part of the server did not close cleanly", failure);
            }
        }
    }
}
