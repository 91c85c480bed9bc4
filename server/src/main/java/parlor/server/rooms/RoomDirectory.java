package parlor.server.rooms;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Codec;
import parlor.server.errors.Refusal;
import parlor.server.messaging.client.ClientSender;
import parlor.server.messaging.client.ConnectionId;
import parlor.server.messaging.client.Replies;
import parlor.server.messaging.room.LocalRooms;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.rooms.journal.Journal;
import parlor.server.time.TimeSource;

import java.util.ArrayList;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The rooms in this server's memory, and local delivery to them. */
public final class RoomDirectory implements LocalRooms {
    private final Map<String, RoomActor> actors = new ConcurrentHashMap<>();
    private final Supplier<ScheduledExecutorService> loops;
    private final Crashes crashes = new Crashes();
    private volatile @Nullable Function<String, RoomActor> newActor;
    private volatile @Nullable Replies replies;
    private volatile boolean databaseAvailable = true;

    /** Each room will live on the next of these single-threaded executors. */
    public RoomDirectory(Supplier<ScheduledExecutorService> loops) {
        this.loops = loops;
    }

    /**
     * Comes before the first command. It is a second step because rooms, once loaded, send to other
     * rooms.
     */
    public void open(RoomLoader loader, Journal journal, ClientSender clients, TimeSource time) {
        replies = new Replies(clients, new Codec());
        newActor = code -> new RoomActor(code, this, loader, journal, clients, time, loops.get());
    }

    @Override
    public void send(String roomCode, RoomCommand command) {
        var queued = new AtomicBoolean();
        // Under the map's lock, so that an actor cannot retire between being found and being
        // mailed.
        RoomActor actor = actors.compute(roomCode, (code, present) -> {
            if (present == null
                    && (command instanceof RoomCommand.Disconnected
                            || command instanceof RoomCommand.Hidden)) {
                return null;
            }
            RoomActor found =
                    present != null ? present : requireNonNull(newActor).apply(code);
            queued.set(found.mailbox().offer(command));
            return found;
        });
        if (actor != null && queued.get()) {
            actor.wake();
        } else if (command instanceof RoomCommand.Request request) {
            requireNonNull(replies).fail(request.caller(), request.message(), Refusal.busy());
        }
    }

    @Override
    public CompletableFuture<Void> evict(Predicate<String> codes) {
        var evictions = new ArrayList<CompletableFuture<Void>>();
        actors.forEach((code, actor) -> {
            if (codes.test(code) && actors.remove(code, actor)) {
                evictions.add(actor.evict());
            }
        });
        return CompletableFuture.allOf(evictions.toArray(CompletableFuture[]::new));
    }

    @Override
    public void disconnect(Predicate<ConnectionId> connections) {
        actors.values().forEach(actor -> actor.disconnect(connections));
    }

    /** Pauses or resumes every room. */
    public void setDatabaseAvailable(boolean available) {
        databaseAvailable = available;
        actors.values().forEach(RoomActor::wake);
    }

    /** Has every room go on after a freeze of this length. */
    public void noteDowntime(long millis) {
        actors.values().forEach(actor -> actor.noteDowntime(millis));
    }

    public boolean isDatabaseAvailable() {
        return databaseAvailable;
    }

    /** How many rooms are in memory. */
    public int count() {
        return actors.size();
    }

    public void report(MeterRegistry registry) {
        Gauge.builder("parlor.rooms", this, RoomDirectory::count)
                .description("Rooms in memory")
                .register(registry);
        Gauge.builder("parlor.mailbox.waiting", this, RoomDirectory::mail)
                .description("Commands in all rooms' mailboxes")
                .register(registry);
        Gauge.builder("parlor.database.up", this, rooms -> rooms.databaseAvailable ? 1 : 0)
                .description("0 while tables are paused for the database")
                .register(registry);
    }

    private int mail() {
        return actors.values().stream()
                .mapToInt(actor -> actor.mailbox().size())
                .sum();
    }

    Crashes crashes() {
        return crashes;
    }

    boolean removeIfNoMail(String code, RoomActor actor) {
        return !actor.equals(actors.computeIfPresent(
                code,
                (key, present) ->
                        present.equals(actor) && actor.mailbox().isEmpty() ? null : present));
    }

    void remove(String code, RoomActor actor) {
        actors.remove(code, actor);
    }
}
