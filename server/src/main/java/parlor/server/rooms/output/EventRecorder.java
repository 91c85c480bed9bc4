package parlor.server.rooms.output;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.games.api.GameEvent;
import parlor.protocol.client.ClientMessage;
import parlor.server.catalog.HostedGame;
import parlor.server.messaging.client.Caller;
import parlor.server.rooms.journal.Entry;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.journal.RoomEvent.NightScored.Award;
import parlor.server.rooms.journal.Write;
import parlor.server.rooms.state.Match;
import parlor.server.rooms.state.NightPoints;
import parlor.server.rooms.state.RoomState;
import parlor.server.time.TimeSource;
import parlor.server.time.Uptime;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** The only way to change a room: it applies each event, and gathers one input's into an entry. */
public final class EventRecorder {
    /** After this many entries that are not play, a snapshot lets the journal so far be trimmed. */
    public static final int MAX_ENTRIES_WITHOUT_PLAY = 500;

    private final UUID roomId;
    private final RoomState state;

    private final Outbox outbox;
    private final TimeSource time;
    private final Uptime uptime;
    private final SeenMessageIds seenIds = new SeenMessageIds();
    private final List<RoomEvent> events = new ArrayList<>();
    private Entry.@Nullable Checkpoint checkpoint;
    private @Nullable Long receipt;
    private int sealedView;
    private int entriesWithoutPlay;
    private boolean gameChanged;
    private long lastActiveMillis;
    private long lastMoveMillis;

    public EventRecorder(
            UUID roomId,
            RoomState state,
            List<Entry> past,
            Outbox outbox,
            TimeSource time,
            Uptime uptime) {

        this.roomId = roomId;
        this.state = state;

        this.outbox = outbox;
        this.time = time;
        this.uptime = uptime;
        this.sealedView = state.view();
        past.forEach(this::remember);
    }

    public void record(RoomEvent event) {
        state.apply(event);
        events.add(event);
    }

    /** However often the game moves during one input, clients get one new view. */
    public void recordPlay(List<GameEvent> played, boolean byBot) {
        record(new RoomEvent.Played(sealedView + 1, played, byBot));
    }

    /** Ends the match, and has its record committed together with its last move. */
    public void endMatch(Match match) {
        record(new RoomEvent.MatchEnded());
        outbox.store(new Write.KeepMatch(match.finished(roomId, state.seating(), time.now())));
        List<Award> awards = NightPoints.awards(match, state.seating(), state.queue());
        if (!awards.isEmpty()) {
            record(new RoomEvent.NightScored(state.game().id(), awards));
        }
    }

    /** This input will end in a snapshot, so that what is replayed is always of one game. */
    public void changeGame(HostedGame next) {
        state.changeGame(next);
        gameChanged = true;
    }

    /** Lists someone as having been here, so that news of their account finds this room. */
    public void noteVisitor(String user) {
        outbox.store(new Write.AddVisitor(user));
    }

    public void forgetVisitor(String user) {
        record(new RoomEvent.Forgotten(user));
        outbox.store(new Write.RemoveVisitor(user));
    }

    public void mergeVisitor(String guest, String account) {
        record(new RoomEvent.Merged(guest, account));
        outbox.store(new Write.RemoveVisitor(guest));
        noteVisitor(account);
    }

    /** Lets the journal so far be trimmed. It must come before this input's first event. */
    public void takeCheckpoint() {
        checkpoint = state.checkpoint();
        outbox.store(new Write.MarkCheckpoint());
    }

    /** Whether the current input has changed anything yet. */
    public boolean hasUnsealed() {
        return !events.isEmpty() || checkpoint != null || gameChanged;
    }

    /** Carries out a message, unless it was accepted before. If the action throws, it was not. */
    public void once(Caller caller, ClientMessage message, Runnable action) {
        long candidate = SeenMessageIds.of(caller.user().id(), message.id());
        if (!isRemembered(candidate)) {
            action.run();
            receipt = candidate;
        }
    }

    public boolean hasAccepted(Caller caller, ClientMessage message) {
        return isRemembered(SeenMessageIds.of(caller.user().id(), message.id()));
    }

    private boolean isRemembered(long candidate) {
        seenIds.forgetBefore(uptime.agoMillis(SeenMessageIds.REMEMBERED));
        return seenIds.contains(candidate);
    }

    /** Ends an input. */
    public void seal() {
        if (receipt == null && !hasUnsealed()) {
            return;
        }
        var entry = new Entry(time.nowMillis(), receipt, checkpoint, List.copyOf(events));
        events.clear();
        receipt = null;
        checkpoint = null;
        sealedView = state.view();
        remember(entry);
        outbox.store(entry);
        if (entriesWithoutPlay >= MAX_ENTRIES_WITHOUT_PLAY || gameChanged) {
            gameChanged = false;
            entriesWithoutPlay = 0;
            outbox.store(new Entry(entry.at(), null, state.snapshot(lastMoveMillis), List.of()));
            outbox.store(new Write.MarkCheckpoint());
        }
    }

    public boolean hasBeenIdleFor(Duration age) {
        return lastActiveMillis <= uptime.agoMillis(age);
    }

    public boolean isLongAfter(Instant then, Duration age) {
        return then.toEpochMilli() <= uptime.agoMillis(age);
    }

    /** It counts from the start of the match or its last move, whatever else has happened. */
    public boolean hasHadNoMoveFor(Duration age) {
        return lastMoveMillis <= uptime.agoMillis(age);
    }

    private void remember(Entry entry) {
        lastActiveMillis = entry.at();
        if (entry.checkpoint() != null) {
            entriesWithoutPlay = 0;
            lastMoveMillis = requireNonNullElse(entry.checkpoint().movedAt(), entry.at());
        } else if (entry.events().isEmpty()
                || !(entry.events().get(0) instanceof RoomEvent.Played)) {
            entriesWithoutPlay++;
        }
        for (RoomEvent event : entry.events()) {
            if (event instanceof RoomEvent.Stepped || event instanceof RoomEvent.MatchStarted) {
                lastMoveMillis = entry.at();
            }
        }
        if (entry.receipt() != null) {
            seenIds.add(entry.receipt(), entry.at());
        }
    }
}
