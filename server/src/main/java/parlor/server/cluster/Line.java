package parlor.server.cluster;

import org.apache.pekko.actor.typed.ActorRef;
import org.apache.pekko.actor.typed.ActorRefResolver;
import org.apache.pekko.actor.typed.Behavior;
import org.apache.pekko.actor.typed.delivery.ConsumerController;
import org.apache.pekko.actor.typed.delivery.ProducerController;
import org.apache.pekko.actor.typed.javadsl.AbstractBehavior;
import org.apache.pekko.actor.typed.javadsl.ActorContext;
import org.apache.pekko.actor.typed.javadsl.Behaviors;
import org.apache.pekko.actor.typed.javadsl.Receive;
import org.apache.pekko.cluster.UniqueAddress;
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
 * breaks, so it uses Pekko's reliable delivery: while both nodes are members, each letter arrives
 * once and in order. Letters that come while one batch is leaving share the next.
 */
final class Line extends AbstractBehavior<Line.Input> {
    private static final int MAX_BATCH = 500;
    private static final String RECEIVER = "in";

    /** What a line takes. */
    sealed interface Input {}

    /** A letter for the other node. */
    record Send(Letter letter) implements Input {}

    private record MaySend(ActorRef<byte[]> to) implements Input {}

    private record Arrived(ConsumerController.Delivery<byte[]> batch) implements Input {}

    /**
     * What a line does with the letters that arrive.
     *
     * @param letDown takes a connection that waits for a letter that could not be read
     */
    record Reader(Consumer<Letter> read, Consumer<ConnectionId> letDown) {}

    private final LetterCodec codec;
    private final Traffic traffic;
    private final Reader reader;
    private final Queue<Letter> unsent = new ArrayDeque<>();
    private @Nullable ActorRef<byte[]> ready;

    /** Starts a child of an actor that has the same path on the other node, and does likewise. */
    static ActorRef<Input> open(
            ActorContext<?> parent,
            long self,
            UniqueAddress peer,
            LetterCodec codec,
            Traffic traffic,
            Reader reader) {
        String farEnd = parent.getSelf()
                .path()
                .child(name(peer.longUid(), self))
                .child(RECEIVER)
                .toStringWithAddress(peer.address());
        Behavior<Input> line =
                Behaviors.setup(context -> new Line(context, farEnd, codec, traffic, reader));
        return parent.spawn(line, name(self, peer.longUid()));
    }

    /** With both ids in it, nothing meant for a node reaches its successor at the same address. */
    private static String name(long from, long to) {
        return "line-%x-%x".formatted(from, to);
    }

    private Line(
            ActorContext<Input> context,
            String farEnd,
            LetterCodec codec,
            Traffic traffic,
            Reader reader) {
        super(context);
        this.codec = codec;
        this.traffic = traffic;
        this.reader = reader;

        var sender = context.spawn(
                ProducerController.create(
                        byte[].class, context.getSelf().path().name(), Optional.empty()),
                "out");
        sender.tell(new ProducerController.Start<>(context.messageAdapter(
                ProducerController.<byte[]>requestNextClass(),
                next -> new MaySend(next.sendNextTo()))));
        sender.tell(new ProducerController.RegisterConsumer<byte[]>(
                ActorRefResolver.get(context.getSystem()).resolveActorRef(farEnd)));

        context.spawn(ConsumerController.<byte[]>create(), RECEIVER)
                .tell(new ConsumerController.Start<>(context.messageAdapter(
                        ConsumerController.<byte[]>deliveryClass(), Arrived::new)));
    }

    @Override
    public Receive<Input> createReceive() {
        return newReceiveBuilder()
                .onMessage(Send.class, send -> {
                    unsent.add(send.letter());
                    return sendBatch();
                })
                .onMessage(MaySend.class, may -> {
                    ready = may.to();
                    return sendBatch();
                })
                .onMessage(Arrived.class, arrived -> read(arrived.batch()))
                .build();
    }

    private Behavior<Input> sendBatch() {
        if (ready != null && !unsent.isEmpty()) {
            var batch = new ArrayList<Letter>();
            while (!unsent.isEmpty() && batch.size() < MAX_BATCH) {
                batch.add(unsent.remove());
            }
            byte[] bytes = codec.encode(batch);
            traffic.sent(batch.size(), bytes.length);
            ready.tell(bytes);
            ready = null;
        }
        return this;
    }

    private Behavior<Input> read(ConsumerController.Delivery<byte[]> batch) throws IOException {
        batch.confirmTo().tell(ConsumerController.confirmed());
        codec.decode(batch.message(), reader.read(), reader.letDown());
        return this;
    }
}
