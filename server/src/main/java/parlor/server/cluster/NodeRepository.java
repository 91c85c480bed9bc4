package parlor.server.cluster;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.concurrent.DaemonThreads;
import parlor.server.errors.Refusal;
import parlor.server.storage.Database;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;

/**
 * The database's copy of Pekko's membership. A node that was frozen or cut off still believes
 * itself a member, and could take its rooms back; without its row here it can claim none. The rows
 * also tell a starting node whether there is a cluster to join.
 */
final class NodeRepository implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(NodeRepository.class);
    private static final Duration HEARTBEAT_INTERVAL = Duration.ofSeconds(2);
    private static final String IS_ALIVE = "seen_at > now() - interval '10 seconds'";

    /** A node that misses this many of another's heartbeats has lost the database by itself. */
    static final int MISSED_HEARTBEATS = 7;

    /** A node's row, with its address as Pekko writes it. */
    record Entry(long id, String address, boolean alive) {}

    private record Heartbeat(long node, Instant at) {}

    private final Jdbi jdbi;
    private final long self;
    private final String address;
    private final Runnable onRemoved;
    private final LongConsumer onSilent;
    private final Set<Long> removed = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("node-heartbeat"));

    /** How many heartbeats of this node have found each node's last one unchanged. */
    private Map<Heartbeat, Integer> ages = Map.of();

    /**
     * It tells {@code onSilent} of each node that does not reach the database while this one does.
     */
    NodeRepository(
            Jdbi jdbi, long self, String address, Runnable onRemoved, LongConsumer onSilent) {
        this.jdbi = jdbi;
        this.self = self;
        this.address = address;
        this.onRemoved = onRemoved;
        this.onSilent = onSilent;
    }

    List<Entry> entries() {
        return jdbi.withHandle(handle -> handle.select(
                        "SELECT id, address, " + IS_ALIVE + " FROM node ORDER BY id")
                .map((row, context) ->
                        new Entry(row.getLong(1), row.getString(2), row.getBoolean(3)))
                .list());
    }

    /**
     * Makes this the only node, unless another is alive. Of several that try at once, one succeeds.
     */
    boolean createCluster() {
        boolean created = jdbi.inTransaction(handle -> {
            handle.execute("LOCK TABLE node IN EXCLUSIVE MODE");
            if (handle.select("SELECT EXISTS (SELECT FROM node WHERE " + IS_ALIVE + ")")
                    .mapTo(Boolean.class)
                    .one()) {
                return false;
            }
            handle.execute("DELETE FROM node");
            insert(handle);
            return true;
        });
        if (created) {
            startHeartbeat();
        }
        return created;
    }

    /** Adds the row of this node, once it has joined a cluster. */
    void register() {
        jdbi.useHandle(this::insert);
        startHeartbeat();
    }

    private void insert(Handle handle) {
        handle.execute(
                "INSERT INTO node (id, address, seen_at) VALUES (?, ?, now())", self, address);
    }

    private void startHeartbeat() {
        var unused = thread.scheduleWithFixedDelay(
                this::heartbeat, 0, HEARTBEAT_INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
    }

    /**
     * Notes that Pekko has removed a node. Its row is deleted at the next heartbeat, or before the
     * next claim.
     */
    void markRemoved(long node) {
        removed.add(node);
    }

    /**
     * Lets a claim of a room go on in this transaction. If it commits, this node was a member
     * throughout, and those that it has marked as removed will never claim again.
     */
    void admitClaim(Handle transaction) {
        if (transaction
                .select("SELECT id FROM node WHERE id = ? FOR KEY SHARE", self)
                .mapTo(Long.class)
                .findOne()
                .isEmpty()) {
            onRemoved.run();
            throw Refusal.busy();
        }
        deleteRows(transaction, Set.copyOf(removed));
    }

    synchronized void heartbeat() {
        Set<Long> toDelete = Set.copyOf(removed);
        try {
            // One transaction, so that of two nodes that remove each other only one succeeds.
            jdbi.useTransaction(handle -> {
                if (handle.execute("UPDATE node SET seen_at = now() WHERE id = ?", self) == 0) {
                    onRemoved.run();
                } else {
                    deleteRows(handle, toDelete);
                    reportSilentNodes(handle);
                }
            });
            removed.removeAll(toDelete);
        } catch (RuntimeException failure) {
            report(failure);
        }
    }

    /** It counts heartbeats instead of seconds, so that an outage of the database blames nobody. */
    private void reportSilentNodes(Handle handle) {
        ages = handle.select("SELECT id, seen_at FROM node WHERE id <> ?", self)
                .map((row, context) ->
                        new Heartbeat(row.getLong(1), row.getTimestamp(2).toInstant()))
                .collect(Collectors.toMap(
                        heartbeat -> heartbeat, heartbeat -> ages.getOrDefault(heartbeat, -1) + 1));
        ages.forEach((heartbeat, age) -> {
            if (age >= MISSED_HEARTBEATS) {
                onSilent.accept(heartbeat.node());
            }
        });
    }

    private static void deleteRows(Handle transaction, Set<Long> nodes) {
        if (!nodes.isEmpty()) {
            transaction
                    .createUpdate("DELETE FROM node WHERE id = ANY (:nodes)")
                    .bindArray("nodes", Long.class, nodes)
                    .execute();
        }
    }

    private static void report(RuntimeException failure) {
        if (!Database.isOutage(failure)) {
            LOG.warn("Cannot update the list of nodes", failure);
        }
    }

    @Override
    public void close() {
        thread.shutdown();
        try {
            jdbi.useHandle(handle -> deleteRows(handle, Set.of(self)));
        } catch (RuntimeException failure) {
            report(failure);
        }
    }
}
