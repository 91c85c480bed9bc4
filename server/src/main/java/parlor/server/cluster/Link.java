package parlor.server.cluster;

import org.apache.pekko.actor.typed.ActorRef;
import org.apache.pekko.actor.typed.ActorRefResolver;
import org.apache.pekko.actor.typed.Behavior;
import org.apache.pekko.actor.typed.delivery.ConsumerController;
import org.apache.pekko.actor.typed.delivery.ProducerController;
import org.apache.pekko.actor.typed.javadsl.AbstractBehavior;
import org.apache.pekko.actor.typed.javadsl.ActorContext;
import org.apache.pekko.actor.typed.javadsl.Receive;
import org.jspecify.annotations.Nullable;

import parlor.server.messaging.client.ConnectionId;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;

/**
 * This end of the link to one other node. Plain Pekko messages are lost when a TCP connection
 * breaks, so it uses Pekko's reliable delivery: while both nodes are members, each envelope arrives
 * once and in order. Envelopes that come while one batch is leaving share the next.
 */
final class Link extends AbstractBehavior<Link.Input> {
    /** The other node sends to the child with this name, so every release must agree on it. */
    static final String CONSUMER_NAME = "in";

    private static final int MAX_BATCH = 500;

    /** The messages that a link takes. */
    sealed interface Input {}

    /** An envelope for the other node. */
    record Send(Envelope envelope) implements Input {}

    private record Demand(ActorRef<byte[]> to) implements Input {}

    private record Received(ConsumerController.Delivery<byte[]> batch) implements Input {}

    private final EnvelopeCodec codec;
    private final LinkMetrics metrics;
    private final Consumer<Envelope> onEnvelope;
    private final Consumer<ConnectionId> onUnreadable;
    private final Queue<Envelope> unsent = new ArrayDeque<>();
    private @Nullable ActorRef<byte[]> sendNextTo;

    /**
     * {@code onUnreadable} gets each connection that waits for an envelope that could not be read.
     */
    Link(
            ActorContext<Input> context,
            String farEnd,
            EnvelopeCodec codec,
            LinkMetrics metrics,
            Consumer<Envelope> onEnvelope,
            Consumer<ConnectionId> onUnreadable) {
        super(context);
        this.codec = codec;
        this.metrics = metrics;
        this.onEnvelope = onEnvelope;
        this.onUnreadable = onUnreadable;

        var producer = context.spawn(
                ProducerController.create(
                        byte[].class, context.getSelf().path().name(), Optional.empty()),
                "out");
        producer.tell(new ProducerController.Start<>(context.messageAdapter(
                ProducerController.<byte[]>requestNextClass(),
                next -> new Demand(next.sendNextTo()))));
        producer.tell(new ProducerController.RegisterConsumer<byte[]>(
                ActorRefResolver.get(context.getSystem()).resolveActorRef(farEnd)));

        context.spawn(ConsumerController.<byte[]>create(), CONSUMER_NAME)
                .tell(new ConsumerController.Start<>(context.messageAdapter(
                        ConsumerController.<byte[]>deliveryClass(), Received::new)));
    }

    @Override
    public Receive<Input> createReceive() {
        return newReceiveBuilder()
                .onMessage(Send.class, send -> {
                    unsent.add(send.envelope());
                    return sendBatch();
                })
                .onMessage(Demand.class, demand -> {
                    sendNextTo = demand.to();
                    return sendBatch();
                })
                .onMessage(Received.class, received -> read(received.batch()))
                .build();
    }

    private Behavior<Input> sendBatch() {
        if (sendNextTo != null && !unsent.isEmpty()) {
            var batch = new ArrayList<Envelope>();
            while (!unsent.isEmpty() && batch.size() < MAX_BATCH) {
                batch.add(unsent.remove());
            }
            byte[] bytes = codec.encode(batch);
            metrics.sent(batch.size(), bytes.length);
            sendNextTo.tell(bytes);
            sendNextTo = null;
        }
        return this;
    }

    private Behavior<Input> read(ConsumerController.Delivery<byte[]> batch) throws IOException {
        batch.confirmTo().tell(ConsumerController.confirmed());
        codec.decode(batch.message(), onEnvelope, onUnreadable);
        return this;
    }
}
