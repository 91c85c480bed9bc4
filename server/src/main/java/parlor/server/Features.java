package parlor.server;

import org.jdbi.v3.core.Jdbi;

import parlor.protocol.Codec;
import parlor.server.accounts.AccountRepository;
import parlor.server.accounts.AccountRoutes;
import parlor.server.accounts.AccountSettings;
import parlor.server.accounts.Accounts;
import parlor.server.accounts.PasswordResetRoutes;
import parlor.server.accounts.PasswordResets;
import parlor.server.accounts.Revocations;
import parlor.server.accounts.SharedAddress;
import parlor.server.accounts.SignInReply;
import parlor.server.cluster.LocalEndpoints;
import parlor.server.cluster.Node;
import parlor.server.errors.Refusal;
import parlor.server.history.HistoryRoutes;
import parlor.server.history.PastGames;
import parlor.server.history.SharedMatches;
import parlor.server.http.Addresses;
import parlor.server.http.OriginPolicy;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.http.TrustedProxies;
import parlor.server.memes.PictureRoutes;
import parlor.server.messaging.client.Replies;
import parlor.server.net.ConnectionLimiter;
import parlor.server.net.HttpPipeline;
import parlor.server.net.RequestReader;
import parlor.server.notation.HandWriter;
import parlor.server.review.ReviewQueue;
import parlor.server.review.ReviewRepository;
import parlor.server.review.ReviewRoutes;
import parlor.server.rooms.Catalog;
import parlor.server.rooms.RoomMessages;
import parlor.server.rooms.RoomSweep;
import parlor.server.rooms.Surroundings;
import parlor.server.rooms.store.RoomCreator;
import parlor.server.rooms.store.RoomListings;
import parlor.server.rooms.store.RoomRoutes;
import parlor.server.rooms.store.RoomVisitors;
import parlor.server.settings.AccountChangeNotifier;
import parlor.server.settings.AccountDeletion;
import parlor.server.settings.AccountExport;
import parlor.server.settings.GuestMerge;
import parlor.server.settings.GuestSweep;
import parlor.server.settings.SettingsRoutes;
import parlor.server.social.ContactLoader;
import parlor.server.social.ContactRepository;
import parlor.server.social.FriendRoutes;
import parlor.server.social.Friendships;
import parlor.server.social.InviteService;
import parlor.server.social.Invites;
import parlor.server.social.OnlineUserFactory;
import parlor.server.standings.CountedGames;
import parlor.server.standings.Leaderboards;
import parlor.server.standings.Profiles;
import parlor.server.standings.StandingRoutes;
import parlor.server.tables.Matchmaker;
import parlor.server.tables.PublicTables;
import parlor.server.tables.QuickTables;
import parlor.server.tables.TableWatchers;
import parlor.server.time.TimeSource;
import parlor.server.time.Uptime;
import parlor.server.websocket.Admission;
import parlor.server.websocket.ConnectionFactory;
import parlor.server.websocket.WebSocketUpgrader;

import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** Makes the features, and gives the network their routes and messages. */
final class Features {
    private final Settings settings;
    private final Ingredients ingredients;
    private final Foundation base;
    private final Addresses addresses;
    private final Jdbi jdbi;
    private final TimeSource time;
    private final Uptime uptime;
    private final Codec codec = new Codec();
    private final OriginPolicy origins;
    private final Replies replies;
    private final Accounts accounts;
    private final QuickTables quickTables;
    private final Surroundings world;
    private final RoomListings listings;
    private final RoomCreator maker;
    private final RoomVisitors visitors;
    private final ContactRepository contacts;
    private final Invites invites;
    private final AccountChangeNotifier notifier;
    private final AccountDeletion deletion;
    private final Leaderboards leaderboards;

    Features(Settings settings, Ingredients ingredients, Foundation base, Addresses addresses) {
        this.settings = settings;
        this.ingredients = ingredients;
        this.base = base;
        this.addresses = addresses;
        jdbi = base.database.jdbi();
        time = ingredients.gameTime();
        uptime = new Uptime(jdbi, time);
        origins = new OriginPolicy(settings.publicUrl());
        replies = new Replies(base.clientSender, codec);
        accounts = new Accounts(
                new AccountRepository(jdbi), base.clientSender, time, new SecureRandom());

        quickTables = new QuickTables(jdbi, time);
        world = new Surroundings(
                new Catalog(ingredients.games()),
                codec,
                base.journal,
                base.repository,
                quickTables,
                new CountedGames(jdbi, time),
                base.clientSender,
                base.userSender,
                replies,
                base.sql,
                base.search,
                base.limits,
                time,
                uptime,
                ingredients.chance(),
                addresses.shared(),
                base.meters);
        base.rooms.open(world);
        listings = new RoomListings(jdbi);
        maker = new RoomCreator(listings, world);
        visitors = new RoomVisitors(jdbi, base.roomSender);

        contacts = new ContactRepository(jdbi);
        invites = new Invites(
                new InviteService(jdbi, maker, base.userSender, time),
                base.roomSender,
                base.userSender,
                replies,
                base.sql,
                base.limits);
        base.users.open(
                new OnlineUserFactory(
                        new ContactLoader(jdbi, base.sql, time),
                        base.userSender,
                        base.roomSender,
                        base.clientSender,
                        codec,
                        time,
                        ingredients.networkTime()),
                invites,
                base.userSender);
        notifier = new AccountChangeNotifier(contacts, base.userSender, visitors);
        deletion = new AccountDeletion(jdbi, base.clientSender, notifier);
        leaderboards = new Leaderboards(jdbi, time);
    }

    /** Starts what runs unasked. */
    void start(CloseStack parts) {
        Node node = base.node;
        var revocations = new Revocations(jdbi, base.connections, visitors);
        boolean alone = node == null || join(node, revocations);
        if (alone) {
            quickTables.lapseAll();
        }
        new SharedAddress(jdbi).remember(addresses.shared());
        parts.own(revocations.follow(base.database));
        parts.own(time.onDowntime(base.rooms::noteDowntime));
        List<Runnable> chores = List.of(
                new RoomSweep(base.roomSender, world),
                () -> accounts.forgetLapsedSignIns(uptime),
                new GuestSweep(jdbi, deletion, uptime),
                visitors::remindOfGone,
                invites::forgetOld,
                () -> quickTables.forgetOld(uptime),
                () -> leaderboards.forgetOldWeeks(uptime));
        housekeeping(List.of(uptime::record), () -> true).start();
        housekeeping(chores, () -> node == null || node.isHousekeeper()).start();
    }

    /** News that dies with another node is read from the database instead. */
    private boolean join(Node node, Revocations revocations) {
        // Also by the minute: a node that thaws may act for a moment after it has been given up.
        Housekeeping signIns = housekeeping(List.of(revocations::closeEndedSignIns), () -> true);
        Housekeeping bans = housekeeping(List.of(revocations::repeatBans), () -> true);
        signIns.start();
        return node.join(new LocalEndpoints(base.rooms, base.users, base.connections, () -> {
            signIns.runNow();
            bans.runNow();
            base.users.refreshAll();
        }));
    }

    private Housekeeping housekeeping(List<Runnable> chores, BooleanSupplier onDuty) {
        return new Housekeeping(chores, onDuty, base.sql, time, base.listener.nextLoop());
    }

    /** Adds every route to the router, and returns the handlers for new connections. */
    HttpPipeline pipeline(Router router, TrustedProxies proxies) {
        var admission = new Admission(
                base.limits,
                base.load,
                base.connections,
                user -> listings.hasLiveSeat(user, uptime));
        ingredients.client().addTo(router);
        router.get("/health", this::health);
        admission.addTo(router, accounts, base.sql);
        new RoomRoutes(listings, accounts, addresses, world).addTo(router);
        new PictureRoutes(jdbi).addTo(router, base.sql);
        addPeopleRoutes(router);
        addRecordRoutes(router);
        var sockets = new ConnectionFactory(
                base.connections,
                messages(),
                base.roomSender,
                base.userSender,
                base.limits,
                codec,
                ingredients.networkTime());
        return new HttpPipeline(
                new ConnectionLimiter(base.load, base.limits, proxies),
                new RequestReader(proxies, origins, accounts, base.limits, codec),
                router,
                new WebSocketUpgrader(
                        accounts,
                        admission,
                        addresses,
                        user -> contacts.blocks(user.id()),
                        sockets,
                        base.sql),
                codec,
                ingredients.networkTime());
    }

    private Response health(Request request) {
        if (!base.rooms.isDatabaseAvailable()) {
            throw Refusal.unavailable();
        }
        Node node = base.node;
        if (node == null) {
            return Response.json(Map.of("status", "ok"));
        } else if (!node.isServing()) {
            throw new Refusal(
                    "unavailable", "This node is leaving the cluster, or is cut off from it.");
        }
        return Response.json(Map.of("status", "ok", "cluster", node.status()));
    }

    private void addPeopleRoutes(Router router) {
        var reply = new SignInReply(
                accounts,
                new GuestMerge(jdbi, base.games, deletion, base.clientSender, notifier)::merge);
        new AccountRoutes(accounts, reply, settings.newcomers(), base.limits, base.load)
                .addTo(router, base.sql, base.hashing);
        new PasswordResetRoutes(new PasswordResets(jdbi, time), accounts, reply, base.limits)
                .addTo(router, base.sql, base.hashing);
        new FriendRoutes(
                        new Friendships(jdbi, accounts, base.userSender, base.limits, time),
                        contacts,
                        new SharedMatches(jdbi),
                        accounts,
                        time)
                .addTo(router, base.sql);
    }

    private void addRecordRoutes(Router router) {
        var pastGames = new PastGames(jdbi, base.games, base.records);
        var profiles = new Profiles(jdbi, base.games);
        new HistoryRoutes(pastGames, base.games, new HandWriter(Registry.notations()), accounts)
                .addTo(router, base.sql);
        new ReviewRoutes(
                        ingredients.games(),
                        new ReviewQueue(
                                new ReviewRepository(jdbi),
                                base.search,
                                base.sql,
                                base.node != null),
                        pastGames,
                        accounts,
                        base.limits)
                .addTo(router, base.sql);
        new StandingRoutes(leaderboards, profiles, base.games, accounts, contacts::friendsOf)
                .addTo(router, base.sql);
        new SettingsRoutes(
                        new AccountSettings(jdbi, base.clientSender, base.limits, time),
                        notifier,
                        new AccountExport(contacts, profiles, pastGames, codec, base.limits),
                        deletion,
                        accounts)
                .addTo(router, base.sql, base.hashing);
    }

    private MessageRouter messages() {
        return new MessageRouter(
                new RoomMessages(base.roomSender, maker, world),
                invites,
                new Matchmaker(quickTables, maker, base.roomSender, replies, base.sql, base.limits),
                new TableWatchers(
                        new PublicTables(jdbi, time),
                        base.clientSender,
                        replies,
                        codec,
                        base.sql,
                        ingredients.networkTime(),
                        base.listener.nextLoop()),
                base.load);
    }
}
