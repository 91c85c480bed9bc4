package parlor.server.cluster;

import com.fasterxml.jackson.annotation.JsonProperty;

import org.apache.pekko.actor.typed.ActorRef;
import org.apache.pekko.actor.typed.ActorSystem;
import org.apache.pekko.actor.typed.Behavior;
import org.apache.pekko.actor.typed.javadsl.ActorContext;
import org.apache.pekko.actor.typed.javadsl.Behaviors;
import org.apache.pekko.cluster.sharding.typed.ShardingMessageExtractor;
import org.apache.pekko.cluster.sharding.typed.javadsl.ClusterSharding;
import org.apache.pekko.cluster.sharding.typed.javadsl.Entity;
import org.apache.pekko.cluster.sharding.typed.javadsl.EntityTypeKey;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;

/**
 * The one Pekko entity of a shard. The node that runs it holds the shard's rooms and users, and
 * other nodes watch it to learn when the shard moves. With an entity for each room, every node
 * would have to watch every room that its players are in.
 */
final class ShardEntity {
    /** Part of the actors' paths, which nodes of every release must agree on. */
    static final String TYPE_NAME = "deed";

    /** After this the shard moves anyway, and the journal's epochs fence off its old rooms. */
    private static final Duration RELEASE_TIMEOUT = HandOffQueue.MAX_WAIT.plusSeconds(2);

    /** The messages that the entity takes. */
    sealed interface Input {}

    /** Asks where a shard is. Pekko starts the entity if it is not running. */
    record Locate(int shard, ActorRef<Location> replyTo) implements Input {}

    /**
     * Where a shard is.
     *
     * @param incarnation a random id, which is new each time that the entity starts
     */
    record Location(
            int shard, long node, @JsonProperty("deed") long incarnation, ActorRef<Input> entity) {}

    private record RouterStarted(ActorRef<ShardRouter.Input> router) implements Input {}

    private record HandOff() implements Input {}

    private record Released() implements Input {}

    private ShardEntity() {}

    /**
     * Starts this node's shard region, which takes {@link Locate}. This comes before joining, since
     * no shard can move while a member has yet to start its region.
     */
    static ActorRef<Input> startRegion(
            ActorSystem<?> system,
            long node,
            CompletableFuture<ActorRef<ShardRouter.Input>> router,
            GradualAllocationStrategy allocation) {
        return ClusterSharding.get(system)
                .init(Entity.of(
                                EntityTypeKey.create(Input.class, TYPE_NAME),
                                entity -> Behaviors.<Input>setup(context -> awaitRouter(
                                        context,
                                        Integer.parseInt(entity.getEntityId()),
                                        node,
                                        router)))
                        .withStopMessage(new HandOff())
                        .withAllocationStrategy(allocation)
                        .withMessageExtractor(new OnePerShard()));
    }

    /** A {@link Locate} is ignored until the router has started, and its sender asks again. */
    private static Behavior<Input> awaitRouter(
            ActorContext<Input> context,
            int shard,
            long node,
            CompletableFuture<ActorRef<ShardRouter.Input>> router) {
        if (router.isDone()) {
            return active(context, shard, node, router.join());
        }
        context.pipeToSelf(router, (started, never) -> new RouterStarted(started));
        return Behaviors.receive(Input.class)
                .onMessage(
                        RouterStarted.class,
                        started -> active(context, shard, node, started.router()))
                .onMessage(HandOff.class, handOff -> Behaviors.stopped())
                .build();
    }

    private static Behavior<Input> active(
            ActorContext<Input> context, int shard, long node, ActorRef<ShardRouter.Input> router) {
        long incarnation = ThreadLocalRandom.current().nextLong(1, Long.MAX_VALUE);
        var location = new Location(shard, node, incarnation, context.getSelf());
        router.tell(new ShardRouter.Acquired(location));
        return Behaviors.receive(Input.class)
                .onMessage(Locate.class, locate -> {
                    locate.replyTo().tell(location);
                    return Behaviors.same();
                })
                .onMessage(HandOff.class, handOff -> {
                    var released = new CompletableFuture<Void>();
                    router.tell(new ShardRouter.Release(location, released));
                    context.pipeToSelf(
                            released.orTimeout(RELEASE_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS),
                            (done, late) -> new Released());
                    return Behaviors.receiveMessage(input ->
                            input instanceof Released ? Behaviors.stopped() : Behaviors.same());
                })
                .build();
    }

    private static final class OnePerShard extends ShardingMessageExtractor<Input, Input> {
        @Override
        public String entityId(Input message) {
            return String.valueOf(((Locate) message).shard());
        }

        @Override
        public String shardId(String entityId) {
            return entityId;
        }

        @Override
        public Input unwrapMessage(Input message) {
            return message;
        }
    }
}
