package parlor.server.rooms.state;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.PlannedTime;
import parlor.server.rooms.journal.Listing;
import parlor.server.rooms.journal.RoomEvent;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** When a room's games are played: its pace, its planned time, and the clock of a daily match. */
public final class Schedule {

    public static final Duration REMINDER_BEFORE = Duration.ofMinutes(15);

    /** A daily table expires after this long without a move by a person. */
    public static final Duration DAILY_LIFETIME = Duration.ofDays(14);

    private int turnHours;
    private RoomEvent.@Nullable Planned plan;
    private RoomEvent.@Nullable TurnTimed turn;

    void apply(RoomEvent event) {
        if (event instanceof RoomEvent.Paced paced) {
            turnHours = paced.turnHours();
        } else if (event instanceof RoomEvent.Planned planned) {
            plan = planned.at() == null ? null : planned;
        } else if (event instanceof RoomEvent.TurnTimed timed) {
            turn = timed;
        } else if (event instanceof RoomEvent.MatchStarted) {
            plan = null;
            turn = null;
        } else if (event instanceof RoomEvent.MatchEnded) {
            turn = null;
        } else if (event instanceof RoomEvent.Seated seated
                && seated.seat() != null
                && turn != null) {
            turn = turn.withLapses(seated.seat(), 0);
        }
    }

    /** Events that would rebuild this from nothing. They must follow those of the seats. */
    List<RoomEvent> asEvents() {
        return Stream.<@Nullable RoomEvent>of(
                        isDaily() ? new RoomEvent.Paced(turnHours) : null, plan, turn)
                .filter(Objects::nonNull)
                .toList();
    }

    Listing.Timing listed() {
        return new Listing.Timing(
                isDaily() ? turnHours : null,
                turn == null ? List.of() : turn.awaited(),
                turn == null ? null : turn.wakeAt(),
                startsAt(),
                plan != null && plan.reminded());
    }

    public boolean isDaily() {
        return turnHours > 0;
    }

    /** Zero at a live table. */
    public int turnHours() {
        return turnHours;
    }

    /** Null unless a daily match is being played. */
    public RoomEvent.@Nullable TurnTimed turn() {
        return turn;
    }

    /** The planned time, however long ago. */
    public @Nullable Instant startsAt() {
        return plan == null ? null : Instant.ofEpochMilli(requireNonNull(plan.at()));
    }

    /** The planned time, while it still matters. */
    public @Nullable Instant upcomingAt(Instant now) {
        return PlannedTime.upcoming(startsAt(), now);
    }

    public boolean isReminderDue(Instant now) {
        Instant at = upcomingAt(now);
        return at != null
                && !requireNonNull(plan).reminded()
                && !now.isBefore(at.minus(REMINDER_BEFORE));
    }
}
