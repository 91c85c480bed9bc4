package parlor.server;

import io.micrometer.core.instrument.MeterRegistry;

import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.server.accounts.OlderAccounts;
import parlor.server.bots.HostedGame;
import parlor.server.catalog.GameCatalog;
import parlor.server.cluster.ClusterSettings;
import parlor.server.cluster.Node;
import parlor.server.concurrent.SearchPool;
import parlor.server.concurrent.WorkerPool;
import parlor.server.history.MatchRecords;
import parlor.server.history.MatchRepository;
import parlor.server.history.UncountedMatches;
import parlor.server.limits.LoadMonitor;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.client.ClientSender;
import parlor.server.messaging.room.RoomSender;
import parlor.server.messaging.user.UserSender;
import parlor.server.net.Listener;
import parlor.server.rooms.RoomDirectory;
import parlor.server.rooms.journal.JournalRepository;
import parlor.server.rooms.journal.JournalWriter;
import parlor.server.social.UserDirectory;
import parlor.server.storage.Database;
import parlor.server.storage.DatabaseAddress;
import parlor.server.storage.DiskSpace;
import parlor.server.storage.EmbeddedPostgres;
import parlor.server.storage.Pooler;
import parlor.server.storage.ServerLock;
import parlor.server.websocket.Connections;

import java.util.function.Consumer;
import java.util.function.Supplier;

/** What the features stand on: the database and its journal, the threads, and the limits. */
final class Foundation {
    private static final int SQL_THREADS = 6;
    private static final int HASHING_THREADS = 2;

    /** Each hash under way takes 19 MiB, so a heap smaller than this has one at a time. */
    private static final long SMALL_HEAP_BYTES = 400L << 20;

    /** One for each thread that runs SQL, so that the journal's writer never waits for one. */
    private static final int DATABASE_CONNECTIONS = SQL_THREADS + HASHING_THREADS + 1;

    /** Meme packs and revoked sign-ins are each followed on a connection of their own. */
    private static final int SUBSCRIPTIONS = 2;

    final Listener listener;
    final MeterRegistry meters;
    final RoomDirectory rooms;
    final UserDirectory users;
    final Connections connections;

    /** Null for a single server. */
    final @Nullable Node node;

    /** These three reach every node of a cluster, and are otherwise the three above. */
    final RoomSender roomSender;

    final UserSender userSender;
    final ClientSender clientSender;

    final Database database;
    final GameCatalog games;
    final MatchRecords records;
    final JournalRepository repository;
    final JournalWriter journal;
    final WorkerPool sql;
    final WorkerPool hashing;
    final SearchPool search;
    final RateLimits limits;
    final LoadMonitor load;

    Foundation(
            Settings settings,
            Ingredients ingredients,
            Listener listener,
            MeterRegistry meters,
            CloseStack parts,
            Consumer<String> onOusted) {
        this.listener = listener;
        this.meters = meters;
        ClusterSettings cluster = settings.cluster();

        // A node has one more thread, for its place among the members.
        int pooled = DATABASE_CONNECTIONS + (cluster == null ? 0 : 1);
        DatabaseAddress external = settings.database();
        Supplier<DatabaseAddress> address;
        DiskSpace disk = DiskSpace.elsewhere();
        if (external == null) {
            EmbeddedPostgres embedded =
                    parts.own(EmbeddedPostgres.start(settings.dataFolder(), onOusted));
            address = embedded::address;
            disk = embedded.disk();
        } else {
            parts.own(new ServerLock(external, cluster != null, onOusted));
            Pooler.requireSessions(external, pooled + SUBSCRIPTIONS);
            address = () -> external;
        }
        database = parts.own(Database.open(address, pooled));
        Jdbi jdbi = database.jdbi();

        node = cluster == null ? null : parts.own(new Node(cluster, jdbi, meters, onOusted));
        rooms = new RoomDirectory(listener::nextLoop);
        users = new UserDirectory(listener.nextLoop(), ingredients.networkTime());
        roomSender = node == null ? rooms : node.rooms();
        userSender = node == null ? users : node.users();
        connections = new Connections(node == null ? 0 : node.id(), roomSender);
        clientSender = node == null ? connections : node.clients(connections);

        parts.own(ingredients.memes().stockFrom(database));
        games = new GameCatalog(
                ingredients.games().stream().map(HostedGame::rules).toList());
        records = new MatchRecords(games.all());
        var matches = new MatchRepository(records);
        new UncountedMatches(jdbi, games, records, matches).countAll();
        OlderAccounts.catchUp(jdbi);
        repository = new JournalRepository(jdbi, matches, node == null ? null : node::admitClaim);
        journal =
                parts.own(new JournalWriter(repository, disk, rooms::setDatabaseAvailable, meters));

        sql = parts.own(new WorkerPool("sql", SQL_THREADS, 20_000));
        hashing = parts.own(new WorkerPool(
                "hashing",
                ingredients.machine().heapBytes() < SMALL_HEAP_BYTES ? 1 : HASHING_THREADS,
                200));
        // Half the cores at most, so that search never holds up people's moves.
        search = parts.own(
                new SearchPool(Math.max(1, Runtime.getRuntime().availableProcessors() / 2)));

        limits = new RateLimits(ingredients.networkTime(), settings.rateLimits());
        load = parts.own(new LoadMonitor(
                ingredients.machine(),
                listener.loops(),
                sql,
                connections::count,
                ingredients.networkTime()));

        database.report(meters);
        sql.report("sql", meters);
        hashing.report("hashing", meters);
        search.report(meters);
        rooms.report(meters);
        connections.report(meters);
    }
}
