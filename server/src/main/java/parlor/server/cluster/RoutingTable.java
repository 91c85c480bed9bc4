package parlor.server.cluster;

import org.jspecify.annotations.Nullable;

import parlor.server.messaging.client.ClientSender;
import parlor.server.messaging.client.ConnectionId;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.user.UserCommand;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/**
 * Where this node believes each shard to be, and what becomes of commands while one moves. A
 * shard's rooms and users know nothing of connections when they start on another node, so the
 * connections are told, and attach themselves again. Only the {@link ShardRouter} moves shards, and
 * any thread may send.
 */
final class RoutingTable {
    /** How many commands may wait for each shard that is between nodes. */
    static final int MAX_WAITING = 5000;

    private final long self;
    private final LocalEndpoints local;
    private final ClientSender clients;
    private final LinkRegistry links;
    private final Map<Integer, Long> held;

    private final Map<Integer, ShardEntity.Location> locations = new HashMap<>();
    private final Map<Integer, Queue<Envelope.Command>> waiting = new HashMap<>();

    /**
     * Each shard's last stopped incarnation, since a location can arrive after it is out of date.
     */
    private final long[] ended = new long[Shards.COUNT];

    /** Shards whose loss the connections have yet to hear of. */
    private final BitSet lost = new BitSet();

    /** Shards that have been located since the users were last told. */
    private final BitSet located = new BitSet();

    private final CompletableFuture<Void> allLocated = new CompletableFuture<>();
    private boolean stopped;

    /**
     * It keeps in {@code held} the incarnation of each shard that this node holds, for others to
     * read.
     */
    RoutingTable(
            long self,
            LocalEndpoints local,
            ClientSender clients,
            LinkRegistry links,
            Map<Integer, Long> held) {
        this.self = self;
        this.local = local;
        this.clients = clients;
        this.links = links;
        this.held = held;
    }

    synchronized void send(Envelope.Command command) {
        if (stopped) {
            return;
        }
        int shard = Shards.of(command.key());
        ShardEntity.Location location = locations.get(shard);
        if (location == null) {
            Queue<Envelope.Command> queue =
                    waiting.computeIfAbsent(shard, key -> new ArrayDeque<>());
            if (queue.size() < MAX_WAITING) {
                queue.add(command);
            } else {
                rejectIfAwaited(command);
            }
        } else if (location.node() == self) {
            receive(new Envelope.Routed(location.incarnation(), command));
        } else {
            links.send(location.node(), new Envelope.Routed(location.incarnation(), command));
        }
    }

    /** A removed node's last commands are ignored, or rooms would attach its dead connections. */
    synchronized void receiveFrom(long node, Envelope.Routed envelope) {
        if (!stopped && links.contains(node)) {
            receive(envelope);
        }
    }

    /** Commands are dropped from now on, since the threads that would take them are ending. */
    synchronized void stop() {
        stopped = true;
    }

    private void receive(Envelope.Routed envelope) {
        Envelope.Command command = envelope.command();
        if (held.getOrDefault(Shards.of(command.key()), 0L) != envelope.incarnation()) {
            if (!rejectIfAwaited(command) && !isOnlyForOldLocation(command)) {
                send(command);
            }
        } else if (command instanceof Envelope.ToRoom room) {
            local.rooms().send(room.key(), room.command());
        } else if (command instanceof Envelope.ToUser user) {
            local.users().send(user.key(), user.command());
        }
    }

    /**
     * Drops the client that waits for an answer, if any, so that it sends its messages again in
     * order.
     */
    private boolean rejectIfAwaited(Envelope.Command command) {
        ConnectionId waitingClient = waitingConnection(command);
        if (waitingClient != null) {
            clients.drop(waitingClient);
        }
        return waitingClient != null;
    }

    private static @Nullable ConnectionId waitingConnection(Envelope.Command command) {
        if (command instanceof Envelope.ToRoom room
                && room.command() instanceof RoomCommand.Request request) {
            return request.caller().connection();
        }
        return command instanceof Envelope.ToUser user
                        && user.command() instanceof UserCommand.InviteOffered offer
                ? offer.sender().connection()
                : null;
    }

    /** If these were forwarded, they could arrive after newer commands from the same sender. */
    private static boolean isOnlyForOldLocation(Envelope.Command command) {
        if (command instanceof Envelope.ToUser user) {
            return !(user.command() instanceof UserCommand.Refresh
                    || user.command() instanceof UserCommand.InviteMade
                    || user.command() instanceof UserCommand.InviteUsed
                    || user.command() instanceof UserCommand.StillThere);
        }
        return command instanceof Envelope.ToRoom room
                && (room.command() instanceof RoomCommand.Disconnected
                        || room.command() instanceof RoomCommand.Heard);
    }

    synchronized void acquire(ShardEntity.Location location) {
        held.put(location.shard(), location.incarnation());
    }

    /** Completes once the shard's rooms can no longer claim their journals from the next node. */
    synchronized CompletableFuture<Void> release(ShardEntity.Location location) {
        held.remove(location.shard());
        forgetLocation(location.shard(), location.incarnation());
        links.sendToAll(new Envelope.ShardReleased(location.shard(), location.incarnation()));
        local.users().evict(Shards.keysIn(location.shard()));
        return local.rooms().evict(Shards.keysIn(location.shard()));
    }

    /**
     * Returns false if the location is ignored. A known one is kept until its entity has stopped.
     */
    synchronized boolean setLocation(ShardEntity.Location location) {
        int shard = location.shard();
        boolean gone = location.node() == self
                ? held.getOrDefault(shard, 0L) != location.incarnation()
                : !links.contains(location.node()) || ended[shard] == location.incarnation();
        if (gone || lost.get(shard) || locations.putIfAbsent(shard, location) != null) {
            return false;
        }
        located.set(shard);
        Queue<Envelope.Command> queue = waiting.remove(shard);
        if (queue != null) {
            queue.forEach(this::send);
        }
        return true;
    }

    synchronized void forgetLocation(int shard, long incarnation) {
        ended[shard] = incarnation;
        ShardEntity.Location location = locations.get(shard);
        if (location != null && location.incarnation() == incarnation) {
            locations.remove(shard);
            lost.set(shard);
        }
    }

    /** A node is no longer a member: its shards are lost, and its connections are gone. */
    synchronized void forgetNode(long node, boolean crashed) {
        shardsOn(node).stream().forEach(shard -> {
            locations.remove(shard);
            lost.set(shard);
        });
        Predicate<ConnectionId> gone = connection -> connection.node() == node;
        local.rooms().disconnect(gone);
        local.users().disconnect(gone);
        local.clients().expectAnswers();
        if (crashed) {
            local.onCrash().run();
        }
    }

    synchronized void announcePause(long node, boolean paused) {
        local.clients().announcePause(Shards.keysIn(shardsOn(node)), paused);
    }

    private BitSet shardsOn(long node) {
        var shards = new BitSet();
        locations.values().stream()
                .filter(location -> location.node() == node)
                .forEach(location -> shards.set(location.shard()));
        return shards;
    }

    /**
     * Tells connections and users which shards have moved, and asks for the unknown locations. This
     * visits every connection or user, so the router calls it once for many changes.
     *
     * @return whether every shard is located
     */
    synchronized boolean refresh(IntConsumer locate) {
        if (!lost.isEmpty()) {
            local.clients().reattach(Shards.keysIn(lost));
            lost.clear();
        }
        if (!located.isEmpty()) {
            local.users().recheck(Shards.keysIn(located));
            located.clear();
        }
        for (int shard = 0; shard < Shards.COUNT; shard++) {
            if (!locations.containsKey(shard)) {
                locate.accept(shard);
            }
        }
        if (unlocated() > 0) {
            return false;
        }
        allLocated.complete(null);
        return true;
    }

    /** Completes the first time that every shard is located. Any thread may wait for it. */
    CompletableFuture<Void> allLocated() {
        return allLocated;
    }

    synchronized int unlocated() {
        return Shards.COUNT - locations.size();
    }
}
