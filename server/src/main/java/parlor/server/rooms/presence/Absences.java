package parlor.server.rooms.presence;

import static java.util.Objects.requireNonNull;

import parlor.games.api.Input;
import parlor.protocol.User;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.play.MatchRunner;
import parlor.server.rooms.state.RoomState;
import parlor.server.rooms.state.Seating;
import parlor.server.time.Alarm;
import parlor.server.time.TimeSource;

import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Times how long each member has been offline, and stops the room from waiting on them. */
public final class Absences {
    /** During a match, after this long a bot stands in and the host's role is lent. */
    private static final Duration IN_PLAY = Duration.ofSeconds(30);

    /** Between matches a host may be off sending the link. Spectators are kept this long too. */
    private static final Duration AT_REST = Duration.ofMinutes(5);

    /** Someone in the queue may well put their phone away for a whole match. */
    private static final Duration IN_QUEUE = Duration.ofHours(2);

    private static final long NEVER = Long.MAX_VALUE;

    private final RoomState state;
    private final EventRecorder recorder;
    private final Viewers viewers;
    private final MatchRunner runner;
    private final HostRole hostRole;
    private final TimeSource time;
    private final Alarm alarm;
    private final Map<String, Long> offlineSince = new HashMap<>();

    /** Players whom the match is going on without, because they have long been offline. */
    private final Set<String> gone = new HashSet<>();

    /** Players who ignored a nudge. They may yet go offline, which the game must also hear. */
    private final Set<String> skipped = new HashSet<>();

    private long countingSince = NEVER;
    private long alarmAt = NEVER;
    private long nextDue = NEVER;

    /** As of the last review: nobody was offline or away, and the room was running. */
    private boolean allPresent;

    private boolean patient;

    public Absences(
            RoomState state,
            EventRecorder recorder,
            Viewers viewers,
            MatchRunner runner,
            HostRole hostRole,
            TimeSource time,
            Alarm alarm) {
        this.state = state;
        this.recorder = recorder;
        this.viewers = viewers;
        this.runner = runner;
        this.hostRole = hostRole;
        this.time = time;
        this.alarm = alarm;
    }

    public boolean areAllPresent() {
        return allPresent;
    }

    public boolean isAway(int seat) {
        return !allPresent && (isGone(seat) || skipped.contains(state.seating().playerAt(seat)));
    }

    public boolean isGone(int seat) {
        return gone.contains(state.seating().playerAt(seat));
    }

    /** Goes on without a player who is connected but not moving. */
    public void skip(int seat) {
        allPresent = false;
        skipped.add(requireNonNull(state.seating().playerAt(seat)));
        runner.tell(seat, Input.Change.SKIPPED);
    }

    /** Goes on at once without a player who is known to have been offline for long. */
    public void presumeGone(int seat) {
        String user = state.seating().playerAt(seat);
        if (user != null && !viewers.isOnline(user) && gone.add(user)) {
            allPresent = false;
            runner.tell(seat, Input.Change.AWAY);
        }
    }

    /** Whether a member has been offline for as long as a match would wait for them. */
    public boolean isLongOffline(String user) {
        Long since = offlineSince.get(user);
        return since != null && since + IN_PLAY.toMillis() <= time.steadyMillis();
    }

    /** A phone that died without closing its socket has been gone since it was last heard. */
    public void noteDisconnection(String user, long silentMillis) {
        if (countingSince != NEVER && !viewers.isOnline(user)) {
            offlineSince.put(user, Math.max(countingSince, time.steadyMillis() - silentMillis));
        }
    }

    /** A move by a player who was being gone on without brings them back. */
    public void noteMove(String user, int seat) {
        if (isAway(seat) && viewers.isOnline(user)) {
            returned(user);
        }
    }

    /** A member has joined again or moved, so any stand-in gives the seat back. */
    public void returned(String user) {
        gone.remove(user);
        skipped.remove(user);
        Integer seat = state.seating().seatOf(user);
        if (seat != null) {
            runner.tell(seat, Input.Change.BACK);
        }
    }

    /**
     * Acts on every absence that has lasted long enough.
     *
     * @param counting false while the room is paused; absences then count from zero afterwards
     */
    public void review(boolean counting) {
        allPresent = false;
        Seating seating = state.seating();
        Predicate<String> notPlaying = user -> !state.isPlaying() || seating.seatOf(user) == null;
        gone.removeIf(notPlaying);
        skipped.removeIf(notPlaying);
        offlineSince
                .keySet()
                .removeIf(user -> !counting || !seating.isMember(user) || viewers.isOnline(user));
        countingSince = counting ? Math.min(countingSince, time.steadyMillis()) : NEVER;
        nextDue = NEVER;
        // At a daily or planned table, players are expected to be elsewhere.
        patient = state.schedule().isDaily()
                || (!state.isPlaying() && state.schedule().upcomingAt(time.now()) != null);
        if (counting) {
            hostRole.review();
            for (User member : seating.members()) {
                if (!viewers.isOnline(member.id())) {
                    review(
                            member.id(),
                            offlineSince.computeIfAbsent(member.id(), user -> time.steadyMillis()));
                }
            }
        }
        if (nextDue == NEVER) {
            alarm.cancel();
        } else if (nextDue != alarmAt || !alarm.isSet()) {
            // The task is empty, since any alarm makes the room call review() again.
            alarm.set(Math.max(0, nextDue - time.steadyMillis()), () -> {});
        }
        alarmAt = nextDue;
        allPresent = counting && offlineSince.isEmpty() && gone.isEmpty() && skipped.isEmpty();
    }

    private void review(String user, long since) {
        Seating seating = state.seating();
        Integer seat = seating.seatOf(user);
        if (patient && (seat != null || seating.isHost(user) || state.queue().has(user))) {
            return;
        }
        if (seat != null
                && state.isPlaying()
                && !gone.contains(user)
                && hasPassed(since, IN_PLAY)) {
            gone.add(user);
            runner.tell(seat, Input.Change.AWAY);
        }
        if (seating.isHost(user) && hasPassed(since, state.isUnderWay() ? IN_PLAY : AT_REST)) {
            hostRole.lend();
        }
        if (!state.isPlayer(user)
                && !seating.isHost(user)
                && !seating.isOwner(user)
                && hasPassed(since, state.queue().has(user) ? IN_QUEUE : AT_REST)) {
            recorder.record(new RoomEvent.Exited(user, false));
        }
    }

    /** If not yet, the alarm will be set for when it has. */
    private boolean hasPassed(long since, Duration patience) {
        long due = since + patience.toMillis();
        if (due <= time.steadyMillis()) {
            return true;
        }
        nextDue = Math.min(nextDue, due);
        return false;
    }
}
