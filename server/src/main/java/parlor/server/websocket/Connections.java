package parlor.server.websocket;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.channel.Channel;

import org.HdrHistogram.Recorder;

import parlor.protocol.User;
import parlor.server.messaging.client.ConnectionId;
import parlor.server.messaging.client.Delivery;
import parlor.server.messaging.client.LocalBroadcast;
import parlor.server.messaging.client.LocalClients;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.room.RoomSender;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The open WebSockets of this server, and local delivery to them. */
public final class Connections implements LocalClients, LocalBroadcast {
    public static final Duration LONGEST_DRAIN = Duration.ofSeconds(5);

    private static final Duration ANSWER_TIMEOUT = Duration.ofMillis(1500);
    private static final Duration CLOSE_TIMEOUT = Duration.ofMillis(500);
    private static final Duration DRAIN_SPACING = Duration.ofMillis(50);

    private final AtomicLong opened = new AtomicLong();
    private final Map<ConnectionId, Connection> byId = new ConcurrentHashMap<>();
    private final Recorder moveMicros = new Recorder(2);
    private final long node;
    private final RoomSender rooms;

    /**
     * Catches a socket whose token was checked just before its sign-out, and that opens just after.
     */
    private final Cache<String, Boolean> justSignedOut =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofMinutes(1)).build();

    /** The same for a change of name or avatar. */
    private final Cache<String, User> justRenamed =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofMinutes(1)).build();

    private volatile boolean stopping;

    /** For the process that a {@link ConnectionId} calls {@code node}. */
    public Connections(long node, RoomSender rooms) {
        this.node = node;
        this.rooms = rooms;
    }

    /** A room that attaches a connection which is not here is told that it has closed. */
    @Override
    public void deliver(ConnectionId id, List<Delivery> deliveries) {
        Connection connection = byId.get(id);
        if (connection != null) {
            connection.deliver(deliveries);
            return;
        }
        for (Delivery delivery : deliveries) {
            if (delivery instanceof Delivery.Attached attached) {
                rooms.send(attached.roomCode(), new RoomCommand.Disconnected(id, 0));
            }
        }
    }

    @Override
    public void signOut(String signInId) {
        justSignedOut.put(signInId, true);
        openedWith(signInId).forEach(connection -> connection.close(Connection.SIGNED_OUT));
    }

    @Override
    public Set<String> signIns() {
        return byId.values().stream().map(Connection::signInId).collect(Collectors.toSet());
    }

    @Override
    public Set<String> people() {
        return byId.values().stream()
                .filter(connection -> !connection.caller().tv())
                .map(Connection::userId)
                .collect(Collectors.toSet());
    }

    @Override
    public void readmit(String signInId) {
        justSignedOut.invalidate(signInId);
    }

    @Override
    public void rename(User user) {
        justRenamed.put(user.id(), user);
        byId.values().stream()
                .filter(connection -> connection.userId().equals(user.id()))
                .forEach(connection -> connection.rename(user));
    }

    @Override
    public void sendToAll(byte[] json) {
        byId.keySet().forEach(connection -> send(connection, json));
    }

    @Override
    public void sendToUser(String user, byte[] json) {
        byId.values().stream()
                .filter(connection -> connection.userId().equals(user))
                .forEach(connection -> send(connection.id(), json));
    }

    @Override
    public void reattach(Predicate<String> keys) {
        byId.values().forEach(connection -> connection.reattach(keys));
    }

    @Override
    public void expectAnswers() {
        byId.values().forEach(Connection::expectAnswers);
    }

    @Override
    public void announcePause(Predicate<String> codes, boolean paused) {
        byId.values().forEach(connection -> connection.announcePause(codes, paused));
    }

    private Stream<Connection> openedWith(String signInId) {
        return byId.values().stream().filter(connection -> connection.signInId().equals(signInId));
    }

    /**
     * Sends the clients to other nodes one after another, while the rest play on. All at once, each
     * would wait for everyone's handshake. It blocks until the last has had its turn.
     */
    public void drain() {
        stopping = true;
        List<Connection> open = List.copyOf(byId.values());
        long spacing = Math.min(
                DRAIN_SPACING.toNanos(), LONGEST_DRAIN.toNanos() / Math.max(1, open.size()));
        long due = System.nanoTime();
        for (Connection connection : open) {
            var unused = connection.finish().thenRun(() -> connection.close(Connection.RESTARTING));
            due += spacing;
            LockSupport.parkNanos(due - System.nanoTime());
        }
    }

    /**
     * Lets the messages in hand be answered, then tells every client that the server is going down
     * and that it should come back. It blocks, for two seconds at most.
     */
    public void closeAll() {
        stopping = true;
        awaitAll(Connection::finish, ANSWER_TIMEOUT);
        byId.values().forEach(connection -> connection.close(Connection.RESTARTING));
        // Stopping the event loops would discard whatever is still unsent.
        awaitAll(Connection::closed, CLOSE_TIMEOUT);
    }

    private void awaitAll(Function<Connection, CompletableFuture<Void>> step, Duration timeout) {
        CompletableFuture.allOf(byId.values().stream().map(step).toArray(CompletableFuture[]::new))
                .completeOnTimeout(null, timeout.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    /** The microseconds from reading a move until its answer is sent. */
    public Recorder moveMicros() {
        return moveMicros;
    }

    public int count() {
        return byId.size();
    }

    public void report(MeterRegistry registry) {
        Gauge.builder("parlor.connections", this, Connections::count)
                .description("Open WebSockets")
                .register(registry);
        FunctionCounter.builder("parlor.connections.opened", opened, AtomicLong::get)
                .description("WebSockets opened")
                .register(registry);
    }

    boolean isStopping() {
        return stopping;
    }

    Stream<Channel> channels() {
        return byId.values().stream().map(Connection::channel);
    }

    ConnectionId nextId() {
        return new ConnectionId(node, opened.incrementAndGet());
    }

    void add(Connection connection) {
        byId.put(connection.id(), connection);
        if (justSignedOut.getIfPresent(connection.signInId()) != null) {
            connection.close(Connection.SIGNED_OUT);
        } else if (stopping) {
            connection.close(Connection.RESTARTING);
        }
        User renamed = justRenamed.getIfPresent(connection.userId());
        if (renamed != null) {
            connection.rename(renamed);
        }
    }

    void remove(Connection connection) {
        byId.remove(connection.id());
    }
}
