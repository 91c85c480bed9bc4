package parlor.server.clubs;

import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

import parlor.protocol.EventFormat;
import parlor.protocol.clubs.ClubNight;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.LongStream;

/**
 * A club's planned night. Which one is next follows from the date alone, so a wrong clock leaves
 * nothing wrong behind.
 *
 * @param format null for a plain table
 */
record Night(
        UUID club,
        String game,
        @Nullable EventFormat format,
        LocalDateTime first,
        ZoneId zone,
        boolean weekly,
        Instant askedFor,
        @Nullable Instant openedFor,
        @Nullable String room) {
    /** A night is still "the next" for this long after it has begun. */
    static final Duration LASTS = Duration.ofHours(4);

    private static final String SELECT =
            "SELECT n.*, r.code FROM club_night n LEFT JOIN room r ON r.id = n.room_id";

    static Optional<Night> of(Handle handle, UUID club) {
        return handle.select(SELECT + " WHERE club_id = ?", club)
                .map((row, context) -> read(row))
                .findOne();
    }

    /** Leaves out those that have had their only turn. */
    static List<Night> all(Handle handle) {
        return handle.select(SELECT + " WHERE weekly OR opened_for IS NULL")
                .map((row, context) -> read(row))
                .list();
    }

    private static Night read(ResultSet row) throws SQLException {
        String format = row.getString("format");
        Timestamp opened = row.getTimestamp("opened_for");
        return new Night(
                row.getObject("club_id", UUID.class),
                row.getString("game"),
                format == null ? null : EventFormat.valueOf(format),
                row.getObject("first_at", LocalDateTime.class),
                ZoneId.of(row.getString("time_zone")),
                row.getBoolean("weekly"),
                row.getTimestamp("asked_for").toInstant(),
                opened == null ? null : opened.toInstant(),
                row.getString("code"));
    }

    Optional<Instant> next(Instant now) {
        Instant since = now.minus(LASTS);
        long weeks = weekly
                ? Math.max(0, ChronoUnit.WEEKS.between(first, LocalDateTime.ofInstant(since, zone)))
                : 0;
        return LongStream.rangeClosed(weeks, weekly ? weeks + 1 : 0)
                .mapToObj(week -> first.plusWeeks(week).atZone(zone).toInstant())
                .filter(since::isBefore)
                .findFirst();
    }

    Optional<ClubNight> shown(Instant now) {
        return next(now)
                .map(at -> new ClubNight(
                        game,
                        format,
                        at.toEpochMilli(),
                        zone.getId(),
                        weekly,
                        at.equals(openedFor) ? room : null));
    }
}
