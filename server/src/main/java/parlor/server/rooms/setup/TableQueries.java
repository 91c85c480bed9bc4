package parlor.server.rooms.setup;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.games.api.packs.Pack;
import parlor.protocol.server.Unrated;
import parlor.server.catalog.PackSource;
import parlor.server.concurrent.BatchLoader;
import parlor.server.concurrent.WorkerPool;
import parlor.server.rooms.journal.StoredRoom;
import parlor.server.standings.RatingEligibility;
import parlor.server.storage.Database;
import parlor.server.tables.TableLeases;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * What a room asks the database between matches. Each runs on the SQL pool, and calls back there.
 */
public final class TableQueries {
    private static final Logger LOG = LoggerFactory.getLogger(TableQueries.class);

    private final WorkerPool sql;
    private final TableLeases leases;
    private final PackSource packs;
    private final BatchLoader<RatingEligibility.Company, Optional<Unrated>> objections;

    public TableQueries(
            WorkerPool sql, RatingEligibility ratings, TableLeases leases, PackSource packs) {
        this.sql = sql;
        this.packs = packs;
        this.leases = leases;
        this.objections = new BatchLoader<>(sql, ratings::objections);
    }

    void ratingObjection(
            String game,
            Set<String> players,
            Consumer<Optional<Unrated>> found,
            Consumer<RuntimeException> failed) {
        objections.load(new RatingEligibility.Company(game, players), found, failed);
    }

    PackSource packs() {
        return packs;
    }

    void ownPack(
            String owner,
            String key,
            UnaryOperator<Pack> filter,
            Consumer<Optional<Pack>> found,
            Consumer<RuntimeException> failed) {
        sql.run(() -> packs.own(owner, key).map(filter), found, failed);
    }

    public void renewLease(StoredRoom room) {
        sql.run(() -> leases.renew(room.id(), room.claim().epoch()), TableQueries::report);
    }

    /** It does not call back after a failure, since the room will soon ask again. */
    public void wantedElsewhere(UUID room, Consumer<List<String>> found) {
        sql.run(() -> leases.wantedElsewhere(room), found, TableQueries::report);
    }

    private static void report(RuntimeException failure) {
        if (!Database.isOutage(failure)) {
            LOG.warn("Cannot keep an open table up to date", failure);
        }
    }
}
