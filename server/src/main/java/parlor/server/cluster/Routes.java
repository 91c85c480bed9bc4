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
 * shard's rooms and users know nothing of connections when they arrive in a new home, so the
 * connections are told, and introduce themselves again. Only the {@link Exchange} calls it.
 */
final class Routes {
    /** For each shard that is between homes. */
    static final int MAX_WAITING = 5000;

    private final long self;
    private final Locals locals;
    private final ClientSender clients;
    private final Lines lines;
    private final Map<Integer, Long> held;

    private final Map<Integer, Deed.Home> homes = new HashMap<>();
    private final Map<Integer, Queue<Letter.Addressed>> waiting = new HashMap<>();

    /** The last deed of each shard that has ended, since word of a home can come after its end. */
    private final long[] ended = new long[Shards.COUNT];

    /** Shards whose loss the connections have yet to hear of. */
    private final BitSet lost = new BitSet();

    /** Shards that have found a home since the users last heard. */
    private final BitSet settled = new BitSet();

    /** It keeps in {@code held} the deed of each shard that this node holds, for others to read. */
    Routes(long self, Locals locals, ClientSender clients, Lines lines, Map<Integer, Long> held) {
        this.self = self;
        this.locals = locals;
        this.clients = clients;
        this.lines = lines;
        this.held = held;
    }

    void send(Letter.Addressed command) {
        int shard = Shards.of(command.key());
        Deed.Home home = homes.get(shard);
        if (home == null) {
            Queue<Letter.Addressed> queue =
                    waiting.computeIfAbsent(shard, key -> new ArrayDeque<>());
            if (queue.size() < MAX_WAITING) {
                queue.add(command);
            } else {
                turnBack(command);
            }
        } else if (home.node() == self) {
            receive(new Letter.Routed(home.deed(), command));
        } else {
            lines.send(home.node(), new Letter.Routed(home.deed(), command));
        }
    }

    void receive(Letter.Routed letter) {
        Letter.Addressed command = letter.command();
        if (held.getOrDefault(Shards.of(command.key()), 0L) != letter.deed()) {
            if (!turnBack(command) && !isAboutTheOldHome(command)) {
                send(command);
            }
        } else if (command instanceof Letter.ToRoom room) {
            locals.rooms().send(room.key(), room.command());
        } else if (command instanceof Letter.ToUser user) {
            locals.users().send(user.key(), user.command());
        }
    }

    /** Has the client that waits for an answer, if any, send all its messages again in order. */
    private boolean turnBack(Letter.Addressed command) {
        ConnectionId asker = askerOf(command);
        if (asker != null) {
            clients.drop(asker);
        }
        return asker != null;
    }

    private static @Nullable ConnectionId askerOf(Letter.Addressed command) {
        if (command instanceof Letter.ToRoom room
                && room.command() instanceof RoomCommand.Request request) {
            return request.caller().connection();
        }
        return command instanceof Letter.ToUser user
                        && user.command() instanceof UserCommand.InviteOffered offer
                ? offer.sender().connection()
                : null;
    }

    /** Sent on by a detour, these could overtake what their sender has told the new home since. */
    private static boolean isAboutTheOldHome(Letter.Addressed command) {
        if (command instanceof Letter.ToUser user) {
            return !(user.command() instanceof UserCommand.Refresh
                    || user.command() instanceof UserCommand.InviteMade
                    || user.command() instanceof UserCommand.InviteUsed
                    || user.command() instanceof UserCommand.StillThere);
        }
        return command instanceof Letter.ToRoom room
                && (room.command() instanceof RoomCommand.Disconnected
                        || room.command() instanceof RoomCommand.Heard);
    }

    void acquire(Deed.Home home) {
        held.put(home.shard(), home.deed());
    }

    /** Completes once the shard's rooms can no longer trouble their next home. */
    CompletableFuture<Void> vacate(Deed.Home home) {
        held.remove(home.shard());
        lose(home.shard(), home.deed());
        lines.sendToAll(new Letter.Vacated(home.shard(), home.deed()));
        locals.users().evict(Shards.keysIn(home.shard()));
        return locals.rooms().evict(Shards.keysIn(home.shard()));
    }

    /** False if the news is of no use. A home is given up only once it is known to have ended. */
    boolean settle(Deed.Home home) {
        int shard = home.shard();
        boolean gone = home.node() == self
                ? held.getOrDefault(shard, 0L) != home.deed()
                : !lines.reach(home.node()) || ended[shard] == home.deed();
        if (gone || lost.get(shard) || homes.putIfAbsent(shard, home) != null) {
            return false;
        }
        settled.set(shard);
        Queue<Letter.Addressed> queue = waiting.remove(shard);
        if (queue != null) {
            queue.forEach(this::send);
        }
        return true;
    }

    void lose(int shard, long deed) {
        ended[shard] = deed;
        Deed.Home home = homes.get(shard);
        if (home != null && home.deed() == deed) {
            homes.remove(shard);
            lost.set(shard);
        }
    }

    /** A node is no longer a member: its shards are lost, and its connections are gone. */
    void forget(long node, boolean crashed) {
        shardsOn(node).stream().forEach(shard -> {
            homes.remove(shard);
            lost.set(shard);
        });
        Predicate<ConnectionId> gone = connection -> connection.node() == node;
        locals.rooms().disconnect(gone);
        locals.users().disconnect(gone);
        locals.clients().expectAnswers();
        if (crashed) {
            locals.onCrash().run();
        }
    }

    void announcePause(long node, boolean paused) {
        locals.clients().announcePause(Shards.keysIn(shardsOn(node)), paused);
    }

    private BitSet shardsOn(long node) {
        var shards = new BitSet();
        homes.values().stream()
                .filter(home -> home.node() == node)
                .forEach(home -> shards.set(home.shard()));
        return shards;
    }

    /**
     * Passes on what has changed, and names the shards to look for. Each telling visits every
     * connection or user, so the changes of a moment are gathered for one.
     *
     * @return whether every shard has a home
     */
    boolean catchUp(IntConsumer locate) {
        if (!lost.isEmpty()) {
            locals.clients().reattach(Shards.keysIn(lost));
            lost.clear();
        }
        if (!settled.isEmpty()) {
            locals.users().recheck(Shards.keysIn(settled));
            settled.clear();
        }
        for (int shard = 0; shard < Shards.COUNT; shard++) {
            if (!homes.containsKey(shard)) {
                locate.accept(shard);
            }
        }
        return homeless() == 0;
    }

    int homeless() {
        return Shards.COUNT - homes.size();
    }
}
