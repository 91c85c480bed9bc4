package parlor.server.faults;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import parlor.protocol.Codec;
import parlor.protocol.User;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.Ping;
import parlor.protocol.http.Session;
import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.protocol.server.ServerMessage.EventInfo;
import parlor.protocol.server.ServerMessage.RoomInfo;
import parlor.protocol.server.ServerMessage.RoomPatch;
import parlor.protocol.server.ServerMessage.RoomView;
import parlor.server.messaging.client.Blocks;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.client.ClientSender;
import parlor.server.messaging.client.ConnectionId;
import parlor.server.messaging.client.Delivery;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.net.Listener;
import parlor.server.testing.PlayerSocket;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** Sockets to a {@link SimulatedServer}, which keep order, take a while, and can break or stall. */
final class SimulatedNetwork implements Network, ClientSender {
    private static final int HEARTBEAT_DEADLINE_MILLIS = 30_000;
    private static final int LONGEST_LATENCY_MILLIS = 60;
    private static final Blocks NO_BLOCKS = new Blocks(Set.of(), Set.of());

    private final Agenda agenda;
    private final Codec codec;
    private final RandomGenerator random;
    private final Consumer<String> trace;
    private final Map<ConnectionId, Link> open = new LinkedHashMap<>();
    private SimulatedServer server;
    private long dialled;

    SimulatedNetwork(Agenda agenda, Codec codec, RandomGenerator random, Consumer<String> trace) {
        this.agenda = agenda;
        this.codec = codec;
        this.random = random;
        this.trace = trace;
    }

    /** Breaks every socket, and has new ones reach this server; none if it is null. */
    void lead(SimulatedServer next) {
        List.copyOf(open.values()).forEach(Link::close);
        server = next;
    }

    void breakOne() {
        anyLink().ifPresent(Link::close);
    }

    /** A phone dies, which the server learns only when its pings go unanswered. */
    void stallOne() {
        anyLink().ifPresent(link -> {
            link.stalled = true;
            server.after(HEARTBEAT_DEADLINE_MILLIS, link::close);
        });
    }

    private Optional<Link> anyLink() {
        return open.values().stream()
                .skip(random.nextInt(Math.max(1, open.size())))
                .findFirst();
    }

    @Override
    public long nowMillis() {
        return agenda.nowMillis();
    }

    @Override
    public void after(long millis, Runnable task) {
        agenda.after(millis, task);
    }

    @Override
    public Line dial(Session session, boolean patches, Listener listener) {
        var link = new Link(
                new Caller(
                        new ConnectionId(0, ++dialled),
                        session.user(),
                        "127.0.0.1",
                        NO_BLOCKS,
                        false,
                        false,
                        patches,
                        false,
                        null),
                listener);
        if (server == null) {
            link.toClient(() -> listener.closed(PlayerSocket.ABNORMAL_CLOSURE));
        } else {
            open.put(link.id(), link);
            link.toClient(listener::opened);
        }
        return link;
    }

    @Override
    public void deliver(ConnectionId connection, List<Delivery> deliveries) {
        for (Delivery delivery : deliveries) {
            Link link = open.get(connection);
            if (delivery instanceof Delivery.Attached attached) {
                if (link == null) {
                    server.rooms.send(
                            attached.roomCode(), new RoomCommand.Disconnected(connection, 0));
                } else {
                    link.room = attached.roomCode();
                }
            } else if (link != null && delivery instanceof Delivery.Frame frame) {
                link.toClient(() -> link.hear(frame.json()));
            } else if (link != null && delivery instanceof Delivery.Drop) {
                link.close();
            }
        }
    }

    @Override
    public void signOut(String signInId) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void rename(User user) {
        throw new UnsupportedOperationException();
    }

    /** Both ends of one socket. */
    private final class Link implements Line {
        final Caller caller;
        final Listener listener;
        String room;
        long serverHearsAt;
        long clientHearsAt;
        boolean stalled;
        boolean hungUp;

        Link(Caller caller, Listener listener) {
            this.caller = caller;
            this.listener = listener;
        }

        ConnectionId id() {
            return caller.connection();
        }

        @Override
        public void send(ClientMessage message) {
            toServer(() -> {
                if (message instanceof Ping) {
                    toClient(() -> listener.heard(Ack.of(message.id()), new byte[0]));
                } else {
                    trace.accept("socket " + id().number() + " sends "
                            + message.getClass().getSimpleName() + " " + message.id());
                    server.messages.handle(
                            caller,
                            assertDoesNotThrow(
                                    () -> codec.decodeClientMessage(codec.encode(message))));
                }
            });
        }

        @Override
        public void hangUp() {
            hungUp = true;
            toServer(this::close);
        }

        void hear(byte[] json) {
            try {
                ServerMessage message = codec.decodeServerMessage(json).orElseThrow();
                trace.accept("socket " + id().number() + " hears " + summary(message, json));
                listener.heard(message, json);
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        }

        /** The server's end closes. */
        void close() {
            if (open.remove(id()) != null) {
                toClient(() -> listener.closed(PlayerSocket.ABNORMAL_CLOSURE));
                if (room != null) {
                    server.rooms.send(
                            room,
                            new RoomCommand.Disconnected(
                                    id(), stalled ? HEARTBEAT_DEADLINE_MILLIS : 0));
                }
            }
        }

        void toServer(Runnable arrival) {
            serverHearsAt = carry(serverHearsAt, () -> open.containsKey(id()), arrival);
        }

        void toClient(Runnable arrival) {
            clientHearsAt = carry(clientHearsAt, () -> !hungUp, arrival);
        }

        private long carry(long notBefore, BooleanSupplier listening, Runnable arrival) {
            long at = Math.max(notBefore, nowMillis() + random.nextInt(LONGEST_LATENCY_MILLIS));
            after(at - nowMillis(), () -> {
                if (!stalled && listening.getAsBoolean()) {
                    arrival.run();
                }
            });
            return at;
        }
    }

    /** Without the ids of rooms and matches, which are all that a seed does not fix. */
    private static String summary(ServerMessage message, byte[] json) {
        if (message instanceof RoomView view) {
            return "view %d of %s (%08x)".formatted(view.seq(), view.room(), Arrays.hashCode(json));
        }
        if (message instanceof RoomPatch patch) {
            return "patch %d of %s (%08x)"
                    .formatted(patch.seq(), patch.room(), Arrays.hashCode(json));
        }
        if (message instanceof RoomInfo info) {
            return info.game() + " " + info.room() + " is " + info.status();
        }
        if (message instanceof EventInfo info) {
            return "event %s is %s in round %d (%08x)"
                    .formatted(
                            info.event(),
                            info.stage(),
                            info.round(),
                            info.standings().hashCode());
        }
        return message instanceof Ack ack ? "ack " + ack.id() : message.toString();
    }
}
