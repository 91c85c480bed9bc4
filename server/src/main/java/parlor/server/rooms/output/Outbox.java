package parlor.server.rooms.output;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Codec;
import parlor.protocol.server.ServerMessage;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.client.ClientSender;
import parlor.server.messaging.client.ConnectionId;
import parlor.server.messaging.client.Delivery;
import parlor.server.rooms.journal.Advert;
import parlor.server.rooms.journal.Claim;
import parlor.server.rooms.journal.Entry;
import parlor.server.rooms.journal.JournalJson;
import parlor.server.rooms.journal.Listing;
import parlor.server.rooms.journal.StoredRoom;
import parlor.server.rooms.journal.Write;
import parlor.server.rooms.state.RoomState;
import parlor.server.time.TimeSource;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Whatever a room sends waits here until the database has everything that came before it, and then
 * leaves in order.
 */
public final class Outbox {
    /** Past this many held deliveries, the room takes no more input until a commit frees some. */
    private static final int BACKLOG = 2000;

    private static final Codec CODEC = new Codec();

    private final StoredRoom room;
    private final RoomState state;
    private final ClientSender clients;
    private final TimeSource time;
    private final RoomExecutor executor;

    private final List<Entry> unwritten = new ArrayList<>();
    private final List<Write.Effect> effects = new ArrayList<>(0);
    private Map<ConnectionId, List<Delivery>> waiting = new LinkedHashMap<>();
    private int waitingCount;

    /** What the write in flight will release; null when there is none. */
    private @Nullable Map<ConnectionId, List<Delivery>> inFlight;

    private final List<Runnable> afterCommit = new ArrayList<>(0);

    private long position;
    private Listing listed;
    private int listedRevision;

    public Outbox(
            StoredRoom room,
            RoomState state,
            ClientSender clients,
            TimeSource time,
            RoomExecutor executor) {
        this.room = room;
        this.state = state;
        this.clients = clients;
        this.time = time;
        this.executor = executor;
        this.position = room.nextPosition();
        this.listed = state.listing();
        this.listedRevision = state.revision();
    }

    public Claim claim() {
        return room.claim();
    }

    public void store(Entry entry) {
        unwritten.add(entry);
    }

    public void store(Write.Effect effect) {
        effects.add(effect);
    }

    /** Replaces any advert that has not been written yet. */
    public void advertise(@Nullable Advert advert) {
        effects.removeIf(Write.Advertise.class::isInstance);
        effects.add(new Write.Advertise(advert));
    }

    public void send(ConnectionId connection, ServerMessage message) {
        send(connection, frame(message));
    }

    public void answer(Caller caller, ServerMessage answer) {
        send(caller.connection(), new Delivery.Frame(CODEC.encode(answer), true));
    }

    public Delivery frame(ServerMessage message) {
        return new Delivery.Frame(CODEC.encode(message));
    }

    public void send(ConnectionId connection, Delivery delivery) {
        waiting.computeIfAbsent(connection, key -> new ArrayList<>(2)).add(delivery);
        waitingCount++;
    }

    /** Runs a task once all that the room has done is in the database. */
    public void afterCommit(Runnable task) {
        afterCommit.add(task);
    }

    /** Starts the next write, or releases what has nothing to wait for. */
    public void flush() {
        if (inFlight != null) {
            return;
        }
        if (!unwritten.isEmpty() || !effects.isEmpty()) {
            releaseAfter(takeWrite());
            return;
        }
        if (!afterCommit.isEmpty()) {
            afterCommit.forEach(Runnable::run);
            afterCommit.clear();
        }
        if (!waiting.isEmpty() && executor.isJournalShared()) {
            // A node that was frozen or cut off may not know that its room has moved on.
            releaseAfter(Write.nothing(room.claim()));
        } else if (!waiting.isEmpty()) {
            clients.deliverAll(takeWaiting());
        }
    }

    private void releaseAfter(Write write) {
        inFlight = takeWaiting();
        executor.append(write, this::committed);
    }

    private Write takeWrite() {
        if (listedRevision != state.revision()) {
            listedRevision = state.revision();
            relist(state.listing());
        }
        var write = new Write(
                room.claim(),
                position++,
                time.now(),
                JournalJson.write(unwritten),
                List.copyOf(effects));
        unwritten.clear();
        effects.clear();
        return write;
    }

    private void relist(Listing listing) {
        if (!listing.equals(listed)) {
            listed = listing;
            effects.add(0, new Write.Relist(listing));
        }
    }

    private Map<ConnectionId, List<Delivery>> takeWaiting() {
        var taken = waiting;
        waiting = new LinkedHashMap<>();
        waitingCount = 0;
        return taken;
    }

    private void committed() {
        clients.deliverAll(requireNonNull(inFlight));
        inFlight = null;
    }

    public boolean isBacklogged() {
        return waitingCount >= BACKLOG;
    }

    public boolean isEmpty() {
        return inFlight == null && waiting.isEmpty() && unwritten.isEmpty() && effects.isEmpty();
    }

    /** Everyone who is waiting for something held here. */
    public Set<ConnectionId> addressees() {
        var all = new HashSet<>(waiting.keySet());
        if (inFlight != null) {
            all.addAll(inFlight.keySet());
        }
        return all;
    }
}
