package parlor.server.rooms;

import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.protocol.Codec;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.RoomDetach;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.protocol.server.ServerMessage.RoomPaused;
import parlor.server.concurrent.CoalescingTask;
import parlor.server.errors.Refusal;
import parlor.server.messaging.client.ClientSender;
import parlor.server.messaging.client.ConnectionId;
import parlor.server.messaging.client.Replies;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.rooms.codes.RoomCodes;
import parlor.server.rooms.journal.Journal;
import parlor.server.rooms.journal.Write;
import parlor.server.rooms.output.RoomExecutor;
import parlor.server.storage.Database;
import parlor.server.time.Alarm;
import parlor.server.time.TimeSource;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A room's mailbox and life in memory: it loads the room, feeds it one input at a time on one event
 * loop, and lets it go when it is idle. An exception stops this room alone; its clients rejoin, and
 * a new actor loads it from the journal.
 */
final class RoomActor implements RoomExecutor {
    static final Duration UNLOAD_AFTER = Duration.ofMinutes(1);

    /** Most of a daily table's life is waiting, and many may wake together. */
    static final Duration UNLOAD_DAILY_AFTER = Duration.ofSeconds(10);

    private static final Logger LOG = LoggerFactory.getLogger(RoomActor.class);
    private static final Codec CODEC = new Codec();
    private static final int INPUTS_PER_TURN = 64;
    private static final Duration LOAD_RETRY = Duration.ofMillis(500);

    private final String code;
    private final RoomDirectory directory;
    private final RoomLoader loader;
    private final Journal journal;
    private final ClientSender clients;
    private final TimeSource time;
    private final ScheduledExecutorService loop;
    private final Replies replies;
    private final Mailbox mailbox = new Mailbox();
    private final List<Alarm> alarms = new CopyOnWriteArrayList<>();
    private final Alarm unload;
    private final CoalescingTask wakeUp;
    private final Set<ConnectionId> toldOfPause = new HashSet<>();
    private @Nullable Room room;
    /** Completes when the latest attempt to claim the journal has ended. */
    private CompletableFuture<Void> claim = CompletableFuture.completedFuture(null);

    /** The command that the room is handling, which stays in the mailbox meanwhile. */
    private @Nullable RoomCommand handling;

    /** Whether the write in flight is blocked, which pauses this room as an outage does all. */
    private boolean delayed;

    private boolean loading;
    private boolean stopped;

    RoomActor(
            String code,
            RoomDirectory directory,
            RoomLoader loader,
            Journal journal,
            ClientSender clients,
            TimeSource time,
            ScheduledExecutorService loop) {
        this.code = code;
        this.directory = directory;
        this.loader = loader;
        this.journal = journal;
        this.clients = clients;
        this.time = time;
        this.loop = loop;
        this.replies = new Replies(clients, CODEC);
        this.unload = newAlarm();
        this.wakeUp = new CoalescingTask(loop, () -> run(() -> {}));
    }

    Mailbox mailbox() {
        return mailbox;
    }

    /** Has the actor look at its mailbox and at the database's state. Any thread may call it. */
    void wake() {
        wakeUp.request();
    }

    /** Stops the room, and completes once no claim of its can fence off the next owner. */
    CompletableFuture<Void> evict() {
        return CompletableFuture.runAsync(this::abort, loop)
                .thenComposeAsync(abandoned -> claim, loop);
    }

    /** Tells the room that the server was frozen for this long. Any thread may call it. */
    void noteDowntime(long millis) {
        loop.execute(() -> run(() -> {
            if (room != null) {
                room.updater().resumeAfter(millis);
            }
        }));
    }

    /** Tells the room that these connections are gone. Any thread may call it. */
    void disconnect(Predicate<ConnectionId> gone) {
        loop.execute(() -> run(() -> connections().stream()
                .filter(gone)
                .forEach(each -> mailbox.offer(new RoomCommand.Disconnected(each, 0)))));
    }

    @Override
    public Alarm newAlarm() {
        var alarm = new Alarm(time, loop, this::runInput);
        alarms.add(alarm);
        return alarm;
    }

    @Override
    public void post(Runnable task) {
        loop.execute(() -> runInput(task));
    }

    @Override
    public void append(Write write, Runnable whenCommitted) {
        journal.append(
                write,
                loop,
                outcome -> run(() -> {
                    delayed = outcome == Journal.Outcome.DELAYED;
                    if (outcome == Journal.Outcome.COMMITTED) {
                        whenCommitted.run();
                    } else if (!delayed) {
                        LOG.warn(
                                "Room {} stopped, since a write to its journal was {}",
                                code,
                                outcome);
                        abort();
                    }
                }));
    }

    @Override
    public boolean isJournalShared() {
        return journal.isShared();
    }

    private void runInput(Runnable task) {
        run(() -> {
            task.run();
            if (room != null) {
                room.updater().updateAll();
            }
        });
    }

    private void run(Runnable task) {
        if (stopped) {
            return;
        }
        try {
            task.run();
            if (!stopped) {
                work();
            }
        } catch (Throwable failure) {
            // A plug-in can throw anything.
            LOG.error(
                    "Room {} of {} stopped, and will be loaded again from its journal",
                    code,
                    room == null ? "an unknown game" : room.updater().game(),
                    failure);
            if (handling instanceof RoomCommand.Request request
                    && !(failure instanceof OutOfMemoryError)) {
                // Nothing of it was stored. Left unanswered, it would be sent again and stop the
                // room again.
                replies.fail(request.caller(), request.message(), Refusal.internalError());
            } else {
                directory.crashes().add(code, time.steadyMillis());
            }
            abort();
            loader.deleteIfOverdue(code);
        }
    }

    private void work() {
        boolean databaseAway = delayed || !directory.isDatabaseAvailable();
        announcePause(databaseAway);
        if (room == null) {
            if (!loading && !databaseAway) {
                load();
            }
            return;
        }
        room.updater().setHalted(databaseAway);
        // A command leaves the mailbox only once handled, so that a failure can find its sender.
        for (int handled = 0;
                hasWorkFor(room) && !databaseAway && !room.outbox().isBacklogged();
                handled++) {
            if (handled == INPUTS_PER_TURN) {
                wake();
                break;
            }
            handling = mailbox.peek();
            room.handle(handling);
            handling = null;
            mailbox.remove();
        }
        room.outbox().flush();
        if (room.policy().isOutdated() && room.outbox().isEmpty()) {
            // It has sent its viewers away, and they come back to what the journal now describes.
            alarms.forEach(Alarm::cancel);
            room = null;
            wake();
            return;
        }
        if (hasWorkFor(room) && !databaseAway && room.outbox().isEmpty()) {
            wake();
        }
        if (!room.viewers().isEmpty() || !room.outbox().isEmpty()) {
            unload.cancel();
        } else if (room.expiry().isExpired()) {
            unloadIfIdle();
        } else if (!unload.isSet()) {
            unload.set(
                    (room.updater().isDaily() ? UNLOAD_DAILY_AFTER : UNLOAD_AFTER).toMillis(),
                    this::unloadIfIdle);
        }
    }

    private boolean hasWorkFor(Room loaded) {
        return !mailbox.isEmpty() && loaded.isReadyFor(mailbox.peek());
    }

    /** A pause is sent past the outbox, which cannot empty while the database is away. */
    private void announcePause(boolean paused) {
        if (paused) {
            for (ConnectionId connection : connections()) {
                if (toldOfPause.add(connection)) {
                    clients.send(connection, CODEC.encode(new RoomPaused(code, true)));
                }
            }
        } else if (!toldOfPause.isEmpty()) {
            toldOfPause.forEach(connection ->
                    clients.send(connection, CODEC.encode(new RoomPaused(code, false))));
            toldOfPause.clear();
        }
    }

    private void load() {
        if (directory.crashes().isRefused(code, time.steadyMillis())) {
            refuse(
                    mailbox.size(),
                    message -> new Refusal(
                            "internal_error",
                            "This table's game keeps failing. Try again in a minute. The server's log has the cause."));
            return;
        }
        loading = true;
        int asking = mailbox.size();
        var attempt = new CompletableFuture<Void>();
        claim = attempt;
        loader.load(
                code,
                this,
                loaded -> {
                    attempt.complete(null);
                    post(() -> loaded(loaded.orElse(null), asking));
                },
                failure -> {
                    attempt.complete(null);
                    loadFailed(failure, asking);
                });
    }

    private void loaded(@Nullable Room found, int asking) {
        loading = false;
        room = found;
        if (found == null) {
            refuse(asking, RoomCodes::missing);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void loadFailed(RuntimeException failure, int asking) {
        if (Database.isOutage(failure)
                || (failure instanceof Refusal refusal && refusal.code().equals("busy"))) {
            loop.schedule(
                    () -> run(() -> loading = false), LOAD_RETRY.toMillis(), TimeUnit.MILLISECONDS);
            return;
        }
        if (!(failure instanceof Refusal)) {
            LOG.error("Room {} cannot be loaded", code, failure);
        }
        loader.deleteIfOverdue(code);
        post(() -> {
            loading = false;
            refuse(
                    asking,
                    message -> failure instanceof Refusal known ? known : Refusal.internalError());
        });
    }

    /**
     * Refuses the commands that a failed load was for. Any that came since get a load of their own.
     */
    private void refuse(int count, Function<ClientMessage, Refusal> why) {
        for (int i = 0; i < count; i++) {
            if (mailbox.remove() instanceof RoomCommand.Request request) {
                if (request.message() instanceof RoomDetach detach) {
                    replies.ack(request.caller(), Ack.of(detach.id()));
                } else {
                    replies.fail(request.caller(), request.message(), why.apply(request.message()));
                }
            }
        }
        unloadIfIdle();
    }

    /** Unloads the room, unless a command has just arrived. */
    private void unloadIfIdle() {
        if (directory.removeIfNoMail(code, this)) {
            stop();
            if (room != null) {
                loader.release(room.outbox().claim());
            }
        }
    }

    /** Stops with work undone, which its clients will bring again when they rejoin. */
    private void abort() {
        directory.remove(code, this);
        stop();
        connections().forEach(clients::drop);
    }

    private void stop() {
        stopped = true;
        alarms.forEach(Alarm::cancel);
    }

    /** Everyone who is watching the room or waiting for its answer. */
    private Set<ConnectionId> connections() {
        var all = new HashSet<ConnectionId>();
        if (room != null) {
            all.addAll(room.viewers().connections());
            all.addAll(room.outbox().addressees());
        }
        for (RoomCommand command : mailbox.contents()) {
            if (command instanceof RoomCommand.Request request) {
                all.add(request.caller().connection());
            }
        }
        return all;
    }
}
