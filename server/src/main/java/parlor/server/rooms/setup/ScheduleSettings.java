package parlor.server.rooms.setup;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Pace;
import parlor.server.catalog.HostedGame;
import parlor.server.errors.Refusal;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.state.Schedule;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Checks the pace and the planned time that a host asks for. */
public final class ScheduleSettings {
    private static final int USUAL_HOURS = 24;
    private static final List<Integer> HOURS = List.of(12, USUAL_HOURS, 48, 72);
    private static final Duration FURTHEST_AHEAD = Duration.ofDays(90);

    private ScheduleSettings() {}

    /** The event for a change of pace, if these ask for one. Null changes nothing. */
    public static Optional<RoomEvent> pace(
            int hoursNow, HostedGame game, @Nullable Pace pace, @Nullable Integer turnHours) {
        boolean daily = pace == null ? hoursNow > 0 : pace == Pace.DAILY;
        if (daily && !game.spec().playsDaily()) {
            throw new Refusal(
                    "bad_option", game.spec().name() + " cannot be played at a daily table.");
        } else if (turnHours != null && !daily) {
            throw new Refusal("bad_option", "\"turnHours\" is for a table whose pace is daily.");
        } else if (turnHours != null && !HOURS.contains(turnHours)) {
            throw new Refusal(
                    "bad_option",
                    "A daily turn has 12, 24, 48 or 72 hours, not " + turnHours + ".");
        }
        int hours =
                daily ? requireNonNullElse(turnHours, hoursNow > 0 ? hoursNow : USUAL_HOURS) : 0;
        return hours == hoursNow ? Optional.empty() : Optional.of(new RoomEvent.Paced(hours));
    }

    /** The same for the planned time, which 0 takes away. */
    public static Optional<RoomEvent> plan(
            @Nullable Instant plannedNow, @Nullable Long startsAt, Instant now) {
        if (startsAt == null || startsAt == (plannedNow == null ? 0 : plannedNow.toEpochMilli())) {
            return Optional.empty();
        } else if (startsAt == 0) {
            return Optional.of(new RoomEvent.Planned(null, false));
        }
        Instant at = Instant.ofEpochMilli(startsAt);
        if (!at.isAfter(now)) {
            throw new Refusal("bad_time", "That time has passed.");
        } else if (at.isAfter(now.plus(FURTHEST_AHEAD))) {
            throw new Refusal(
                    "bad_time",
                    "A game can be planned at most " + FURTHEST_AHEAD.toDays() + " days ahead.");
        }
        // Nobody needs reminding of what they have only just heard.
        return Optional.of(
                new RoomEvent.Planned(startsAt, at.isBefore(now.plus(Schedule.REMINDER_BEFORE))));
    }
}
