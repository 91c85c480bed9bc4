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
import parlor.server.tournaments.TableDuty;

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

    /** The subjects that have a notice of their own, beside that for turns. */
    private static final String SEAT = "seat";

    private static final String HOST = "host";
    private static final String RESULT = "result";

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
    private @Nullable String owner;
    private String game;
    private List<String> asking;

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
        owner = state.seating().owner();
        game = state.game().id();
        asking = state.requests().asking();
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
        reviewTable();
        reviewPlan();
        reviewMatch();
        if (state.schedule().isDaily()) {
            reviewRequests();
        }
        for (int seat : awaited()) {
            String user = requireNonNull(state.seating().playerAt(seat));
            boolean isNew = !Objects.equals(askedAt.put(user, state.step(seat)), state.step(seat));
            // At a live table one notice stands for all that follows, until they look.
            if (isNew
                    && !hasStandIn.test(seat)
                    && (state.duty() == null || state.view() > 0)
                    && (state.schedule().isDaily() || (!told.contains(user) && hasCompany()))) {
                tell(user, NoticeKind.TURN, null);
            }
        }
        askedAt.keySet().removeIf(user -> !state.seating().isMember(user));
        for (String user : List.copyOf(told)) {
            if (viewers.isLooking(user) || !state.seating().isMember(user)) {
                withdrawTurn(user);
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
        // A tournament tells its own players, who are on their way here.
        if (now != null && !now.equals(matchPlayed) && state.duty() == null) {
            state.seating()
                    .players()
                    .values()
                    .forEach(user -> tell(user, NoticeKind.STARTING, null));
        } else if (now == null && matchPlayed != null && state.schedule().isDaily()) {
            for (String user : expected()) {
                // The queue has just taken its seats, without having played.
                if (requireNonNull(state.match()).seatKnownTo(user) != null
                        && !viewers.isLooking(user)) {
                    withdrawTurn(user);
                    store(notice(user, NoticeKind.FINISHED, null));
                }
            }
        }
        matchPlayed = now;
    }

    private void reviewTable() {
        String ownerNow = state.seating().owner();
        if (owner != null && ownerNow != null && !owner.equals(ownerNow) && isUnhurried()) {
            tell(ownerNow, NoticeKind.HOSTING, null);
        }
        if (!game.equals(state.game().id()) && isUnhurried()) {
            expected().forEach(user -> tell(user, NoticeKind.GAME_CHANGED, null));
        }
        owner = ownerNow;
        game = state.game().id();
    }

    private void reviewRequests() {
        List<String> before = asking;
        asking = state.requests().asking();
        String host = state.seating().host();
        if (host == null) {
            return;
        }
        if (asking.isEmpty() && !before.isEmpty()) {
            store(NewNotice.withdrawal(host, NewNotice.tableTopic(code, HOST)));
        }
        asking.stream()
                .filter(user -> !before.contains(user))
                .forEach(user -> tell(host, NoticeKind.SEAT_ASKED, user));
    }

    private void reviewPlan() {
        Instant at = state.schedule().startsAt();
        boolean moved = !state.isUnderWay()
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

    public void roundBegins(String user) {
        tell(user, NoticeKind.STARTING, null);
    }

    public void nudged(String user, String by) {
        tell(user, NoticeKind.NUDGE, by);
    }

    public void accepted(String inviter, String guest) {
        tell(inviter, NoticeKind.INVITE_ACCEPTED, guest);
    }

    /** Follows the host's removing someone, who at a live table has seen it happen. */
    public void removed(String user) {
        if (isUnhurried()) {
            withdrawTurn(user);
            store(notice(user, NoticeKind.REMOVED, null));
        }
    }

    /** Comes before an administrator's closing of the table sends everyone away. */
    public void closed() {
        expected().stream()
                .filter(user -> !viewers.isLooking(user))
                .forEach(user -> store(notice(user, NoticeKind.TABLE_CLOSED, null)));
    }

    /** It stays in their inbox until they have read it. */
    void lapsed(String user, boolean seatLost) {
        withdrawTurn(user);
        store(notice(user, seatLost ? NoticeKind.UNSEATED : NoticeKind.TIME_UP, null));
    }

    /** For a room that expires, to which no notice should lead any more. */
    public void withdrawAll() {
        told.clear();
        for (String user : expected()) {
            store(NewNotice.withdrawal(user, NewNotice.tableTopic(code)));
            store(NewNotice.withdrawal(user, NewNotice.tableTopic(code, SEAT)));
            store(NewNotice.withdrawal(user, NewNotice.tableTopic(code, HOST)));
        }
    }

    private void withdrawTurn(String user) {
        told.remove(user);
        store(NewNotice.withdrawal(user, NewNotice.tableTopic(code)));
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
            case RESCHEDULED, INVITE_ACCEPTED, GAME_CHANGED, HOSTING, REMOVED, TABLE_CLOSED ->
                SLOW_LIFETIME;
            default ->
                state.schedule().isDaily()
                        ? Duration.ofHours(state.schedule().turnHours())
                        : LIVE_LIFETIME;
        };
        String topic = switch (kind) {
            case TIME_UP, UNSEATED, REMOVED, TABLE_CLOSED -> NewNotice.tableTopic(code, SEAT);
            case HOSTING, SEAT_ASKED -> NewNotice.tableTopic(code, HOST);
            case FINISHED -> NewNotice.tableTopic(code, RESULT);
            default -> NewNotice.tableTopic(code);
        };
        TableDuty duty = state.duty();
        // By the time they look, the table may show the next match.
        String path = kind == NoticeKind.FINISHED
                ? "/games/" + matchPlayed
                : kind == NoticeKind.REMOVED || kind == NoticeKind.TABLE_CLOSED
                        ? "/"
                        : RoomCodes.link("", duty == null ? code : duty.event());
        return new NewNotice(
                user, topic, kind, sender, state.game().id(), path, startsAt, lifetime);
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

    private boolean isUnhurried() {
        return state.schedule().isDaily() || state.schedule().upcomingAt(time.now()) != null;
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
