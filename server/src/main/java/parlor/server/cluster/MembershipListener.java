package parlor.server.cluster;

import org.apache.pekko.actor.typed.Behavior;
import org.apache.pekko.actor.typed.javadsl.Behaviors;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.cluster.ClusterEvent;
import org.apache.pekko.cluster.Member;
import org.apache.pekko.cluster.MemberStatus;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import java.util.HashSet;
import java.util.Set;

/** Tells the log and the {@link NodeRepository} of nodes that come and go. */
final class MembershipListener {
    private static final Logger LOG = LoggerFactory.getLogger(MembershipListener.class);

    private final Cluster cluster;
    private final NodeRepository nodeTable;
    private final Runnable onDowned;
    private final Set<Long> up = new HashSet<>();
    private boolean selfRemoved;

    MembershipListener(Cluster cluster, NodeRepository nodeTable, Runnable onDowned) {
        this.cluster = cluster;
        this.nodeTable = nodeTable;
        this.onDowned = onDowned;
    }

    Behavior<ClusterEvent.ClusterDomainEvent> behavior() {
        return Behaviors.receiveMessage(event -> {
            // Pekko tells a node that is out that all the others have been removed.
            if (!selfRemoved && !cluster.isTerminated()) {
                handle(event);
            }
            return Behaviors.same();
        });
    }

    private void handle(ClusterEvent.ClusterDomainEvent event) {
        if (event instanceof ClusterEvent.UnreachableMember silent) {
            if (silent.member().status().equals(MemberStatus.up())) {
                LOG.warn("Node {} does not answer", name(silent.member()));
            }
        } else if (event instanceof ClusterEvent.ReachableMember back) {
            LOG.info("Node {} answers again", name(back.member()));
        } else if (event instanceof ClusterEvent.MemberUp joined) {
            up.add(joined.member().uniqueAddress().longUid());
            LOG.info("Node {} is in the cluster, which has {}", name(joined.member()), up.size());
        } else if (event instanceof ClusterEvent.MemberDowned downed && isSelf(downed.member())) {
            selfRemoved = true;
            onDowned.run();
        } else if (event instanceof ClusterEvent.MemberRemoved removed) {
            remove(removed);
        }
    }

    private void remove(ClusterEvent.MemberRemoved removed) {
        Member member = removed.member();
        if (isSelf(member)) {
            selfRemoved = true;
            onDowned.run();
            return;
        }
        long node = member.uniqueAddress().longUid();
        nodeTable.markRemoved(node);
        up.remove(node);
        if (removed.previousStatus().equals(MemberStatus.down())) {
            LOG.warn("Node {} was removed from the cluster, which has {}", name(member), up.size());
        } else {
            LOG.info("Node {} has left the cluster, which has {}", name(member), up.size());
        }
    }

    private boolean isSelf(Member member) {
        return member.uniqueAddress().equals(cluster.selfUniqueAddress());
    }

    private static String name(Member member) {
        return PekkoSetup.describe(member.address());
    }
}
