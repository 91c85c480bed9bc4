package parlor.server;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.composite.CompositeMeterRegistry;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Codec;
import parlor.server.accounts.Revocations;
import parlor.server.accounts.SharedAddress;
import parlor.server.cluster.Node;
import parlor.server.dispatch.Dispatcher;
import parlor.server.history.MatchRepository;
import parlor.server.history.ResultCounter;
import parlor.server.history.ResultsFirst;
import parlor.server.http.Addresses;
import parlor.server.http.OriginPolicy;
import parlor.server.http.Router;
import parlor.server.http.TrustedProxies;
import parlor.server.limits.LoadMonitor;
import parlor.server.limits.RateLimits;
import parlor.server.metrics.LoopLag;
import parlor.server.metrics.MetricsServer;
import parlor.server.net.ConnectionLimiter;
import parlor.server.net.HttpPipeline;
import parlor.server.net.Listener;
import parlor.server.net.RequestReader;
import parlor.server.rooms.RoomWaker;
import parlor.server.rooms.journal.CheckedAppend;
import parlor.server.rooms.journal.EffectRepository;
import parlor.server.rooms.journal.Fence;
import parlor.server.rooms.journal.JournalCompactor;
import parlor.server.rooms.journal.JournalWriter;
import parlor.server.rooms.play.PlayFactory;
import parlor.server.storage.ChangeSignal;
import parlor.server.time.TimeSource;
import parlor.server.websocket.Admission;
import parlor.server.websocket.ConnectionFactory;
import parlor.server.websocket.WatchRights;
import parlor.server.websocket.WebSocketUpgrader;

import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** A running server. It starts its parts in order, connects them, and closes them in reverse. */
public final class Parlor implements AutoCloseable {
    private final CloseStack parts = new CloseStack();
    private final CompletableFuture<String> ousted = new CompletableFuture<>();
    private final Addresses addresses;
    private final @Nullable MetricsServer metrics;
    private final Messaging messaging;
    private final List<String> routes;

    /**
     * Starts a server, and returns once it is serving.
     *
     * @throws StartupException with all that was started closed again
     */
    public Parlor(Settings settings, Environment environment) {
        try {
            var proxies = new TrustedProxies(settings.trustedProxies());
            Listener listener = parts.own(new Listener(settings.host(), settings.port()));
            if (settings.cluster() != null) {
                // Until this node is ready, a balancer should try the next.
                listener.stopAccepting();
            }
            addresses = Addresses.of(listener.address(), settings.publicUrl());
            metrics = settings.metrics() == null
                    ? null
                    : parts.own(new MetricsServer(settings.metrics()));
            // With no registry in it, a composite's meters do nothing.
            MeterRegistry meters =
                    metrics == null ? new CompositeMeterRegistry() : metrics.registry();
            if (metrics != null) {
                parts.own(new LoopLag(listener.loops(), meters));
            }
            Storage storage = Storage.open(settings, environment, parts, ousted::complete);
            storage.database().report(meters);
            messaging = Messaging.start(
                    settings.cluster() == null
                            ? null
                            : parts.own(new Node(
                                    settings.cluster(),
                                    listener.transport(),
                                    storage.jdbi(),
                                    meters,
                                    ousted::complete)),
                    listener,
                    environment.networkTime(),
                    meters);
            routes = startFeatures(settings, environment, listener, storage, proxies, meters);

            Node node = messaging.node();
            // Closed in reverse: players move on first, while their rooms can still answer them.
            if (node != null) {
                node.announceReady();
                parts.own(node);
            }
            parts.own(messaging.connections()::closeAll);
            if (node != null) {
                parts.own(this::sendPlayersToOtherNodes);
            }
            parts.own(listener::stopAccepting);
        } catch (RuntimeException failure) {
            close();
            throw failure;
        }
    }

    /** Gives every HTTP route. */
    private List<String> startFeatures(
            Settings settings,
            Environment environment,
            Listener listener,
            Storage storage,
            TrustedProxies proxies,
            MeterRegistry meters) {
        TimeSource time = environment.gameTime();
        TimeSource networkTime = environment.networkTime();
        ResultCounter results = parts.own(new ResultCounter(storage.jdbi(), meters));
        results.start();
        Fence fence = storage.fence(messaging.node());
        JournalWriter journal = parts.own(new JournalWriter(
                new CheckedAppend(
                        storage.jdbi(),
                        fence,
                        new EffectRepository(new MatchRepository(storage.records()))),
                storage.disk(),
                messaging.localRooms()::setDatabaseAvailable,
                results::wake,
                meters));
        Pools pools = Pools.start(environment.machine(), parts, meters);
        var limits = new RateLimits(networkTime, settings.rateLimits());
        LoadMonitor load = parts.own(new LoadMonitor(
                environment.machine(),
                listener.loops(),
                pools.sql(),
                messaging.connections()::count,
                networkTime));

        var rooms = new RoomWiring(
                storage, fence, messaging, pools.sql(), limits, time, environment.random());
        rooms.open(
                journal,
                new PlayFactory(
                        storage.games(), pools.search(), environment.random(), time, meters),
                addresses);
        var notices = new NoticeWiring(
                settings,
                environment,
                storage,
                messaging.users(),
                pools.sql(),
                limits,
                addresses,
                parts,
                meters);
        var people = new PeopleWiring(
                storage, messaging, pools, limits, time, networkTime, rooms, notices);
        var clubs = new ClubWiring(storage, messaging, rooms.creator, limits, time);
        var records =
                new RecordWiring(storage, messaging, pools, limits, time, people, clubs.pages);

        var housekeeping = new Housekeeping(pools.sql(), time, listener.nextLoop());
        var revocations = new Revocations(storage.jdbi(), messaging.connections(), rooms.visitors);
        var admin = new AdminWiring(storage, messaging, time, people, revocations, load);
        if (messaging.join(revocations, housekeeping)) {
            rooms.quickTables.lapseAll();
        }
        new SharedAddress(storage.jdbi()).remember(addresses.shared());
        parts.own(ChangeSignal.follow(storage.database(), () -> {
            revocations.catchUp();
            admin.catchUp();
        }));
        parts.own(time.onDowntime(messaging.localRooms()::noteDowntime));
        housekeeping.everyMinute(List.of(storage.uptime()::record), () -> true);
        housekeeping.everyMinute(
                Stream.of(rooms.chores(), people.chores(), notices.chores(), records.chores())
                        .flatMap(List::stream)
                        .toList(),
                messaging::isHousekeeper);

        admin.schedule(housekeeping);
        clubs.schedule(housekeeping);
        housekeeping.repeat(JournalCompactor.INTERVAL, rooms.compactor, messaging::isHousekeeper);

        housekeeping.repeat(RoomWaker.INTERVAL, rooms.waker, messaging::isHousekeeper);
        housekeeping.repeat(
                Dispatcher.SWEEP_INTERVAL, notices.dispatcher::sweep, messaging::isHousekeeper);

        var router = new Router();
        var counted = new ResultsFirst(results, storage.jdbi(), people.accounts, pools.sql());
        var admission =
                new Admission(limits, load, messaging.connections(), rooms.listings::hasLiveSeat);
        environment.client().addTo(router);
        router.get("/health", request -> messaging.health());
        admission.addTo(router, people.accounts, pools.sql());
        rooms.addTo(router, people.accounts, addresses);
        people.addTo(router, counted, load);
        records.addTo(router, counted);
        clubs.addTo(router, people.accounts, addresses, pools.sql());
        WatchRights watchRights = admin.addTo(
                router,
                counted,
                settings,
                pools,
                limits,
                rooms.evidence,
                records.pastGames(),
                addresses);

        var codec = new Codec();
        var messages = new MessageRouter(
                rooms.messages(),
                people.invites,
                rooms.matchmaker(),
                rooms.tableWatchers(networkTime, listener.nextLoop()),
                load);
        var sockets = new ConnectionFactory(
                messaging.connections(),
                messages,
                messaging.rooms(),
                messaging.users(),
                limits,
                codec,
                networkTime,
                storage.community()::greeting,
                watchRights);
        listener.startAccepting(new HttpPipeline(
                new ConnectionLimiter(load, limits, proxies),
                new RequestReader(
                        proxies,
                        new OriginPolicy(settings.publicUrl()),
                        people.accounts,
                        limits,
                        codec),
                router,
                new WebSocketUpgrader(
                        people.accounts,
                        admission,
                        addresses,
                        people.contacts::blocks,
                        sockets,
                        pools.sql()),
                codec,
                networkTime));
        return router.describe();
    }

    /** A node that has been removed can serve nobody meanwhile. */
    private void sendPlayersToOtherNodes() {
        if (!ousted.isDone()) {
            messaging.connections().drain();
        }
    }

    public Addresses addresses() {
        return addresses;
    }

    /** Null if metrics are not served. */
    public @Nullable URI metricsUrl() {
        return metrics == null ? null : metrics.url();
    }

    /** Where other nodes reach this one; null for a single server. */
    public @Nullable String clusterAddress() {
        return messaging.node() == null ? null : messaging.node().address();
    }

    /**
     * Completes with the reason if this server must be closed: others have taken over, or its data
     * folder has gone.
     */
    public CompletableFuture<String> ousted() {
        return ousted;
    }

    /** Every HTTP route, as its method and pattern. */
    public List<String> routes() {
        return routes;
    }

    public int loadedRooms() {
        return messaging.localRooms().count();
    }

    public int openSockets() {
        return messaging.connections().count();
    }

    @Override
    public void close() {
        parts.close();
    }
}
