package parlor.server.cluster;

import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.actor.ActorSystem;
import org.apache.pekko.cluster.sharding.ShardCoordinator;
import org.apache.pekko.cluster.sharding.ShardCoordinator.ActorSystemDependentAllocationStrategy;
import org.apache.pekko.dispatch.Futures;

import scala.collection.immutable.IndexedSeq;
import scala.collection.immutable.Map;
import scala.collection.immutable.Set;
import scala.collection.immutable.Set$;
import scala.concurrent.ExecutionContext;
import scala.concurrent.Future;
import scala.jdk.javaapi.CollectionConverters;

import java.util.IntSummaryStatistics;
import java.util.function.BooleanSupplier;

/**
 * Pekko's least-shard allocation, except that no shard moves while a node is starting or another
 * shard is between nodes. On slow nodes Pekko otherwise takes shards away faster than it places
 * them.
 */
final class GradualAllocationStrategy implements ActorSystemDependentAllocationStrategy {
    /** Few enough that a new node's share of players does not rejoin all at once. */
    private static final int SHARDS_AT_ONCE = 10;

    private final ActorSystemDependentAllocationStrategy pekko =
            (ActorSystemDependentAllocationStrategy)
                    ShardCoordinator.leastShardAllocationStrategy(SHARDS_AT_ONCE, 1);

    private final BooleanSupplier allReady;

    GradualAllocationStrategy(BooleanSupplier allReady) {
        this.allReady = allReady;
    }

    @Override
    public void start(ActorSystem system) {
        pekko.start(system);
    }

    @Override
    public Future<ActorRef> allocateShard(
            ActorRef requester, String shard, Map<ActorRef, IndexedSeq<String>> locations) {
        return pekko.allocateShard(requester, shard, locations);
    }

    @Override
    public Future<Set<String>> rebalance(
            Map<ActorRef, IndexedSeq<String>> locations, Set<String> moving) {
        IntSummaryStatistics held = CollectionConverters.asJava(locations).values().stream()
                .mapToInt(IndexedSeq::size)
                .summaryStatistics();
        if (held.getSum() < Shards.COUNT || !allReady.getAsBoolean()) {
            return Futures.successful(Set$.MODULE$.<String>empty());
        }
        // A new process is slow with its first rooms, so it gets one shard, then two, then four.
        int most = held.getMin() + 1;
        return pekko.rebalance(locations, moving)
                .map(
                        shards -> shards.iterator().take(most).toSet(),
                        ExecutionContext.fromExecutor(Runnable::run));
    }
}
