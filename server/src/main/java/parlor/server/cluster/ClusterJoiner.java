package parlor.server.cluster;

import org.apache.pekko.actor.Address;
import org.apache.pekko.actor.AddressFromURIString;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.cluster.MemberStatus;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.errors.StartupException;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * Gets a node into the cluster of its database. Left to itself, Pekko lets only the first seed
 * start a cluster, and does so whenever that seed hears from nobody, even beside a living cluster.
 * Here any node may start one, and only if the {@link NodeRepository} shows none alive.
 */
final class ClusterJoiner {
    private static final Logger LOG = LoggerFactory.getLogger(ClusterJoiner.class);
    private static final Duration TIMEOUT = Duration.ofSeconds(60);
    private static final Duration POLL = Duration.ofMillis(200);

    /** After an outage of the database, living nodes need this long to show that they are. */
    private static final Duration OUTAGE_GRACE = Duration.ofSeconds(5);

    private final Cluster cluster;
    private final NodeRepository nodeTable;
    private final List<InetSocketAddress> seeds;
    private List<Address> asked = List.of();

    ClusterJoiner(Cluster cluster, NodeRepository nodeTable, List<InetSocketAddress> seeds) {
        this.cluster = cluster;
        this.nodeTable = nodeTable;
        this.seeds = seeds;
    }

    /**
     * Blocks until this node is a member and has its row. Returns true if it started the cluster.
     */
    boolean join() {
        long beganNanos = System.nanoTime();
        boolean created = false;
        while (!cluster.selfMember().status().equals(MemberStatus.up())) {
            Duration waited = Duration.ofNanos(System.nanoTime() - beganNanos);
            if (waited.compareTo(TIMEOUT) > 0) {
                throw new StartupException(
                        "Other nodes use this database, but none of %s admitted this one within %d s. Check that they can reach each other, and have the same --cluster-key."
                                .formatted(describe(asked), TIMEOUT.toSeconds()));
            }
            created = created || createOrJoin(waited);
            LockSupport.parkNanos(POLL.toNanos());
        }
        if (!created) {
            requireSameDatabase();
            nodeTable.register();
        }
        return created;
    }

    private boolean createOrJoin(Duration waited) {
        List<NodeRepository.Entry> entries = nodeTable.entries();
        // Rows restored from a backup may name a cluster that lives on, with another database.
        List<NodeRepository.Entry> living =
                entries.stream().filter(NodeRepository.Entry::alive).toList();
        if (!living.isEmpty()) {
            ask(living);
        } else if ((entries.isEmpty() || waited.compareTo(OUTAGE_GRACE) > 0)
                && nodeTable.createCluster()) {
            LOG.info("No other node uses this database, so this one starts the cluster");
            cluster.join(cluster.selfAddress());
            return true;
        }
        return false;
    }

    private void ask(List<NodeRepository.Entry> living) {

        List<Address> others = Stream.concat(
                        seeds.stream()
                                .map(PekkoSetup::resolve)
                                .filter(seed -> !seed.isUnresolved())
                                .map(PekkoSetup::address),
                        living.stream().map(entry -> AddressFromURIString.parse(entry.address())))
                .filter(address -> !address.equals(cluster.selfAddress()))
                .distinct()
                .toList();
        if (!others.isEmpty() && !asked.containsAll(others)) {
            asked = others;
            LOG.info("Asking to join the cluster at {}", describe(others));
            cluster.joinSeedNodes(others);
        }
    }

    private void requireSameDatabase() {
        List<Long> registered = nodeTable.entries().stream()
                .filter(NodeRepository.Entry::alive)
                .map(NodeRepository.Entry::id)
                .toList();
        if (StreamSupport.stream(cluster.state().getMembers().spliterator(), false)
                .noneMatch(member -> registered.contains(member.uniqueAddress().longUid()))) {
            throw new StartupException(
                    "A node among --cluster-seeds belongs to a cluster on another database.");
        }
    }

    private static String describe(List<Address> addresses) {
        return String.join(", ", addresses.stream().map(PekkoSetup::describe).toList());
    }
}
