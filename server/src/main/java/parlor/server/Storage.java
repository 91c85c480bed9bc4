package parlor.server;

import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.server.accounts.OlderAccounts;
import parlor.server.catalog.GameCatalog;
import parlor.server.cluster.Node;
import parlor.server.community.Community;
import parlor.server.history.MatchRecords;
import parlor.server.history.MatchRepository;
import parlor.server.history.UncountedMatches;
import parlor.server.packs.PackLibrary;
import parlor.server.rooms.journal.Fence;
import parlor.server.standings.GameMeasures;
import parlor.server.storage.Database;
import parlor.server.storage.DatabaseAddress;
import parlor.server.storage.DiskSpace;
import parlor.server.storage.EmbeddedPostgres;
import parlor.server.storage.Pooler;
import parlor.server.storage.ServerLock;
import parlor.server.time.Uptime;

import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The database, opened and brought up to date, with the games whose matches it holds and what is
 * kept of it in memory.
 */
record Storage(
        Database database,
        DiskSpace disk,
        GameCatalog games,
        PackLibrary packs,
        MatchRecords records,
        Uptime uptime,
        Community community) {
    /** Packs and revoked sign-ins are each followed on a connection of their own. */
    private static final int SUBSCRIPTIONS = 2;

    /** The journal's two threads and the counter of results never wait for a connection. */
    private static final int BACKGROUND_THREADS = 3;

    static Storage open(
            Settings settings,
            Environment environment,
            CloseStack parts,
            Consumer<String> onOusted) {
        // A node's membership has a connection too.
        int pooled =
                Pools.DATABASE_USERS + BACKGROUND_THREADS + (settings.cluster() == null ? 0 : 1);
        DatabaseAddress external = settings.database();
        Supplier<DatabaseAddress> address;
        DiskSpace disk = DiskSpace.elsewhere();
        if (external == null) {
            EmbeddedPostgres embedded =
                    parts.own(EmbeddedPostgres.start(settings.dataFolder(), onOusted));
            address = embedded::address;
            disk = embedded.disk();
        } else {
            parts.own(new ServerLock(external, settings.cluster() != null, onOusted));
            Pooler.requireSessions(external, pooled + SUBSCRIPTIONS);
            address = () -> external;
        }
        Database database = parts.own(Database.open(address, pooled));
        Jdbi jdbi = database.jdbi();

        var packs = new PackLibrary(environment.builtInPacks(), jdbi);
        parts.own(packs.follow(database));
        var games = new GameCatalog(environment.games());
        var records = new MatchRecords(games);
        GameMeasures.record(jdbi, games);
        new UncountedMatches(jdbi, games, records, new MatchRepository(records)).countAll();
        OlderAccounts.catchUp(jdbi);
        return new Storage(
                database,
                disk,
                games,
                packs,
                records,
                new Uptime(jdbi, environment.gameTime()),
                new Community(
                        settings.newcomers(), settings.mail() != null, environment.gameTime()));
    }

    Jdbi jdbi() {
        return database.jdbi();
    }

    /** In a cluster, a node may claim a journal only while it is a member. */
    Fence fence(@Nullable Node node) {
        return node == null
                ? Fence.ofSingleServer(jdbi())
                : Fence.ofNode(jdbi(), node.address(), node::admitClaim);
    }
}
