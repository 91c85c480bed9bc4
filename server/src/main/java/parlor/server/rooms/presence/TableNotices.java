package parlor.server.rooms.presence;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Question;
import parlor.protocol.NoticeKind;
import parlor.protocol.PlannedTime;
import parlor.server.messaging.user.UserCommand;
import parlor.server.messaging.user.UserSender;
import parlor.server.notices.NewNotice;
import parlor.server.rooms.codes.RoomCodes;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.journal.Write;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.state.RoomState;
import parlor.server.time.TimeSource;

import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * Tells a room's people of what they are not looking at. Each notice commits with its cause, and
 * replaces that person's last one about this table.
 */
public final class TableNotices {
    /** By then a live table has gone on without them. */
    private static final Duration LIVE_LIFETIME = Duration.ofMinutes(10);

    private static final Duration SLOW_LIFETIME = Duration.ofDays(1);

    private final String code;
    private final RoomState state;
    private final EventRecorder recorder;
    private final Viewers viewers;
    private final Outbox outbox;
    private final UserSender users;
    private final TimeSource time;

    /** Those who have a notice that their next look withdraws. */
    private final Set<String> told = new HashSet<>(0);

    /** The step at which each player was last known to be asked. */
    private final Map<String, Integer> askedAt = new HashMap<>(0);

    private @Nullable UUID matchPlayed;
    private @Nullable Instant planned;

    public TableNotices(
            String code,
            RoomState state,
            EventRecorder recorder,
            Viewers viewers,
            Outbox outbox,
            UserSender users,
            TimeSource time) {
        this.code = code;
        this.state = state;
        this.recorder = recorder;
        this.viewers = viewers;
        this.outbox = outbox;
        this.users = users;
        this.time = time;
        // Whatever the journal holds was told when it was written.
        matchPlayed = matchBeingPlayed();
        planned = state.schedule().startsAt();
        for (int seat : awaited()) {
            String user = requireNonNull(state.seating().playerAt(seat));
            askedAt.put(user, state.step(seat));
            if (state.schedule().isDaily()) {
                told.add(user);
            }
        }
    }

    /** Whether a move can need no notice and no withdrawal, as at nearly every live table. */
    public boolean areAllLooking() {
        return told.isEmpty()
                && state.seating().players().values().stream().allMatch(viewers::isLooking);
    }

    /** Compares the room with how it was at the last review. */
    public void review(IntPredicate hasStandIn) {
        reviewPlan();
        reviewMatch();
        for (int seat : awaited()) {
            String user = requireNonNull(state.seating().playerAt(seat));
            boolean isNew = !Objects.equals(askedAt.put(user, state.step(seat)), state.step(seat));
            // At a live table one notice stands for all that follows, until they look.
            if (isNew
                    && !hasStandIn.test(seat)
                    && (state.schedule().isDaily() || (!told.contains(user) && hasCompany()))) {
                tell(user, NoticeKind.TURN, null);
            }
        }
        askedAt.keySet().removeIf(user -> !state.seating().isMember(user));
        for (String user : List.copyOf(told)) {
            if (viewers.isLooking(user) || !state.seating().isMember(user)) {
                told.remove(user);
                store(NewNotice.withdrawal(user, NewNotice.tableTopic(code)));
            }
        }
    }

    /**
     * Comes before someone stops looking. A turn that began before their eyes needs no notice,
     * unless it turns out that their phone was dead.
     */
    public void noteLookingAway(String user, boolean wasDead) {
        Integer seat = state.seating().seatOf(user);
        if (seat != null && wasDead) {
            askedAt.remove(user);
        } else if (seat != null && awaited().contains(seat)) {
            askedAt.put(user, state.step(seat));
        }
    }

    private void reviewMatch() {
        UUID now = matchBeingPlayed();
        if (!Objects.equals(now, matchPlayed)
                && (now != null || state.schedule().isDaily())) {
            state.seating()
                    .players()
                    .values()
                    .forEach(user -> tell(
                            user, now == null ? NoticeKind.FINISHED : NoticeKind.STARTING, null));
        }
        matchPlayed = now;
    }

    private void reviewPlan() {
        Instant at = state.schedule().startsAt();
        boolean moved = !state.isPlaying()
                && !Objects.equals(at, planned)
                && (at != null || requireNonNull(planned).isAfter(time.now()));
        planned = at;
        if (moved) {
            expected().forEach(user -> tell(user, NoticeKind.RESCHEDULED, null));
        } else if (state.schedule().isReminderDue(time.now())) {
            recorder.record(new RoomEvent.Planned(requireNonNull(at).toEpochMilli(), true));
            expected().forEach(user -> tell(user, NoticeKind.REMINDER, null));
        }
    }

    public void nudged(String user, String by) {
        tell(user, NoticeKind.NUDGE, by);
    }

    public void accepted(String inviter, String guest) {
        tell(inviter, NoticeKind.INVITE_ACCEPTED, guest);
    }

    /** It stays in their inbox until they have read it. */
    void lapsed(String user, boolean seatLost) {
        told.remove(user);
        store(NewNotice.withdrawal(user, NewNotice.tableTopic(code)));
        store(notice(user, seatLost ? NoticeKind.UNSEATED : NoticeKind.TIME_UP, null));
    }

    /** For a room that expires, to which no notice should lead any more. */
    public void withdrawAll() {
        told.clear();
        for (String user : expected()) {
            store(NewNotice.withdrawal(user, NewNotice.tableTopic(code)));
            store(NewNotice.withdrawal(user, NewNotice.lapseTopic(code)));
        }
    }

    private void tell(String user, NoticeKind kind, @Nullable String sender) {
        if (!viewers.isLooking(user)) {
            told.add(user);
            store(notice(user, kind, sender));
        }
    }

    private NewNotice notice(String user, NoticeKind kind, @Nullable String sender) {
        Instant startsAt = state.schedule().upcomingAt(time.now());
        Duration lifetime = switch (kind) {
            case REMINDER ->
                Duration.between(time.now(), requireNonNull(startsAt).plus(PlannedTime.LINGERS));
            case RESCHEDULED, INVITE_ACCEPTED -> SLOW_LIFETIME;
            default ->
                state.schedule().isDaily()
                        ? Duration.ofHours(state.schedule().turnHours())
                        : LIVE_LIFETIME;
        };
        boolean lapse = kind == NoticeKind.TIME_UP || kind == NoticeKind.UNSEATED;
        return new NewNotice(
                user,
                lapse ? NewNotice.lapseTopic(code) : NewNotice.tableTopic(code),
                kind,
                sender,
                state.game().id(),
                RoomCodes.link("", code),
                startsAt,
                lifetime);
    }

    private void store(NewNotice notice) {
        outbox.store(new Write.Notify(notice));
        outbox.afterCommit(() -> users.send(notice.user(), new UserCommand.NoticesDue()));
    }

    /** The seats whose people have a choice to make. */
    private List<Integer> awaited() {
        RoomEvent.TurnTimed daily = state.schedule().turn();
        Question question = state.question();
        Collection<Integer> seats =
                daily != null ? daily.awaited() : question == null ? List.of() : question.seats();
        return seats.stream()
                .filter(seat -> state.seating().playerAt(seat) != null)
                .toList();
    }

    /** Alone at a live table, the game simply waits. */
    private boolean hasCompany() {
        return state.seating().players().size() > 1;
    }

    private List<String> expected() {
        return Stream.concat(
                        state.seating().players().values().stream(),
                        state.queue().waiting().stream())
                .toList();
    }

    private @Nullable UUID matchBeingPlayed() {
        return state.isPlaying() ? requireNonNull(state.match()).id() : null;
    }
}
