package parlor.server.cluster;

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
 * The one entity of a shard. Wherever Pekko runs it, that node holds the shard's rooms and users,
 * and its end tells everyone who has located it that they have moved. An entity for each room would
 * have every node watch every room that its players are in.
 */
final class Deed {
    /** Past this the shard moves anyway, and the journal's epochs settle any quarrel. */
    private static final Duration EVICTION_PATIENCE = Departures.LONGEST_WAIT.plusSeconds(2);

    /** Marks what Pekko serialises itself; {@code cluster.conf} names it. */
    interface Remote {}

    /** What a deed takes. */
    sealed interface Input {}

    /** Asks where a shard is, and has Pekko place it if it is nowhere. */
    record Locate(int shard, ActorRef<Home> replyTo) implements Input, Remote {}

    /**
     * Where a shard is.
     *
     * @param deed tells this stay of the shard from any other, on the same node too
     */
    record Home(int shard, long node, long deed, ActorRef<Input> entity) implements Remote {}

    private record Admitted(ActorRef<Exchange.Input> exchange) implements Input {}

    private record HandOver() implements Input {}

    private record Vacated() implements Input {}

    private Deed() {}

    /**
     * Offers this node for shards, and returns where to send {@link Locate}. This comes before
     * joining, since no shard can move while a member has yet to start Pekko's sharding.
     */
    static ActorRef<Input> offer(
            ActorSystem<?> system,
            long node,
            CompletableFuture<ActorRef<Exchange.Input>> exchange,
            PatientPlacement placement) {
        return ClusterSharding.get(system)
                .init(Entity.of(
                                EntityTypeKey.create(Input.class, "deed"),
                                entity -> Behaviors.<Input>setup(context -> awaitAdmission(
                                        context,
                                        Integer.parseInt(entity.getEntityId()),
                                        node,
                                        exchange)))
                        .withStopMessage(new HandOver())
                        .withAllocationStrategy(placement)
                        .withMessageExtractor(new OnePerShard()));
    }

    /** Whoever asks meanwhile will ask again. */
    private static Behavior<Input> awaitAdmission(
            ActorContext<Input> context,
            int shard,
            long node,
            CompletableFuture<ActorRef<Exchange.Input>> exchange) {
        if (exchange.isDone()) {
            return hold(context, shard, node, exchange.join());
        }
        context.pipeToSelf(exchange, (started, never) -> new Admitted(started));
        return Behaviors.receive(Input.class)
                .onMessage(
                        Admitted.class, admitted -> hold(context, shard, node, admitted.exchange()))
                .onMessage(HandOver.class, order -> Behaviors.stopped())
                .build();
    }

    private static Behavior<Input> hold(
            ActorContext<Input> context, int shard, long node, ActorRef<Exchange.Input> exchange) {
        var home = new Home(
                shard,
                node,
                ThreadLocalRandom.current().nextLong(1, Long.MAX_VALUE),
                context.getSelf());
        exchange.tell(new Exchange.Acquired(home));
        return Behaviors.receive(Input.class)
                .onMessage(Locate.class, locate -> {
                    locate.replyTo().tell(home);
                    return Behaviors.same();
                })
                .onMessage(HandOver.class, order -> {
                    var vacated = new CompletableFuture<Void>();
                    exchange.tell(new Exchange.Vacate(home, vacated));
                    context.pipeToSelf(
                            vacated.orTimeout(EVICTION_PATIENCE.toMillis(), TimeUnit.MILLISECONDS),
                            (done, late) -> new Vacated());
                    return Behaviors.receiveMessage(input ->
                            input instanceof Vacated ? Behaviors.stopped() : Behaviors.same());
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
