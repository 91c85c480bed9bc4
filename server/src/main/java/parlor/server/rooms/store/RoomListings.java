package parlor.server.rooms.store;

import org.jdbi.v3.core.Jdbi;

import parlor.protocol.PlannedTime;
import parlor.protocol.User;
import parlor.protocol.http.RoomSummary;
import parlor.protocol.server.RoomStatus;
import parlor.server.rooms.journal.Listing;
import parlor.server.time.TimeSource;
import parlor.server.time.Uptime;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;

/** The SQL that describes rooms without loading them. Every method blocks. */
public record RoomListings(Jdbi jdbi, Uptime uptime, TimeSource time) {
    private static final String SUMMARY = """
            SELECT r.id, r.code, r.kind, r.game, r.status, r.has_password, r.rated, r.turn_hours, r.starts_at, r.due_millis,
                ARRAY(SELECT a.name || CASE WHEN a.bot THEN ' (bot)' ELSE '' END
                         FROM room_seat s JOIN account a ON a.id = s.account_id
                      WHERE s.room_id = r.id AND s.seat = ANY (r.awaited) ORDER BY s.seat) AS waiting_for,
                   ARRAY(SELECT a.name || CASE WHEN a.bot THEN ' (bot)' ELSE '' END
                         FROM room_seat s JOIN account a ON a.id = s.account_id
                         WHERE s.room_id = r.id AND s.seat >= 0 ORDER BY s.seat) AS players
            """;

    /** A table that has been still for longer is not waiting for anyone. */
    private static final Duration LIVE_FOR = Duration.ofHours(1);

    Optional<RoomSummary> find(String code) {
        return jdbi.withHandle(
                handle -> handle.createQuery(SUMMARY + "FROM room r WHERE r.code = :code")
                        .bind("code", code)
                        .map((row, context) -> summary(row, false))
                        .findOne());
    }

    List<RoomSummary> among(List<UUID> ids) {
        return jdbi.withHandle(handle -> handle.createQuery(
                        SUMMARY
                                + "FROM room r WHERE r.id = ANY (:ids) AND EXISTS (SELECT FROM room_seat WHERE room_id = r.id) ORDER BY r.created_at DESC, r.id")
                .bindArray("ids", UUID.class, ids)
                .map((row, context) -> summary(row, false))
                .list());
    }

    boolean isAdvertised(String roomId) {
        return jdbi.withHandle(handle -> handle.select(
                        "SELECT EXISTS (SELECT FROM open_table WHERE room_id = ?)",
                        UUID.fromString(roomId))
                .mapTo(Boolean.class)
                .one());
    }

    boolean isSeated(User user, String roomId) {
        return jdbi.withHandle(handle -> handle.createQuery("""
        SELECT EXISTS (SELECT FROM room_seat WHERE room_id = :room AND account_id = :user)""")
                .bind("room", UUID.fromString(roomId))
                .bind("user", user)
                .mapTo(Boolean.class)
                .one());
    }

    Optional<String> madeBy(User creator, String messageId, Instant since) {
        return jdbi.withHandle(handle -> handle.select(
                        "SELECT code FROM room WHERE created_by = ? AND message_id = ? AND created_at >= ?",
                        creator,
                        messageId,
                        since)
                .mapTo(String.class)
                .findOne());
    }

    int countSeats(User user) {
        return jdbi.withHandle(
                handle -> handle.select("SELECT count(*) FROM room_seat WHERE account_id = ?", user)
                        .mapTo(Integer.class)
                        .one());
    }

    /**
     * Whether a user has a seat in an unfinished live match, the turn in a daily one, or a seat at
     * any table that was lately in use.
     */
    public boolean hasLiveSeat(User user) {
        return jdbi.withHandle(handle -> handle.select("""
                SELECT EXISTS (
                    SELECT FROM room_seat s JOIN room r ON r.id = s.room_id
                    WHERE s.account_id = ? AND ((r.status = 'playing' AND r.turn_hours IS NULL)
                        OR s.seat = ANY (r.awaited) OR last_written(r.id) > ?))""", user, uptime.ago(LIVE_FOR))
                .mapTo(Boolean.class)
                .one());
    }

    /**
     * The rooms where a user has a seat, first those that wait for their move, by the time left,
     * and then the most recently active.
     */
    List<RoomSummary> seating(User user, int limit) {
        return jdbi.withHandle(handle -> handle.createQuery(SUMMARY + """
                , mine.seat = ANY (r.awaited) AS my_turn, mine.seat < 0 AS queued
                        FROM room r JOIN room_seat mine ON mine.room_id = r.id AND mine.account_id = :user
                        WHERE r.kind <> 'EVENT_TABLE'
                        ORDER BY CASE WHEN mine.seat = ANY (r.awaited) THEN r.due_millis END, last_written(r.id) DESC, r.id
                LIMIT :limit""")
                .bind("user", user)
                .bind("limit", limit)
                .map((row, context) -> summary(row, true))
                .list());
    }

    private RoomSummary summary(ResultSet row, boolean mine) throws SQLException {
        List<String> waitingFor = List.of((String[]) row.getArray("waiting_for").getArray());
        boolean waits = mine && !waitingFor.isEmpty();
        Timestamp startsAt = row.getTimestamp("starts_at");
        Instant upcoming =
                PlannedTime.upcoming(startsAt == null ? null : startsAt.toInstant(), time.now());
        return new RoomSummary(
                row.getString("code"),
                row.getString("id"),
                row.getString("game"),
                RoomStatus.valueOf(row.getString("status").toUpperCase(Locale.ROOT)),
                row.getBoolean("has_password"),
                List.of((String[]) row.getArray("players").getArray()),
                row.getBoolean("rated") ? true : null,
                row.getObject("turn_hours", Integer.class),
                waits ? waitingFor : null,
                (waits && row.getBoolean("my_turn")) ? true : null,
                waits ? Math.max(0, row.getLong("due_millis") - uptime.runningMillis()) : null,
                upcoming == null ? null : upcoming.toEpochMilli(),
                (mine && row.getBoolean("queued")) ? true : null,
                row.getString("kind").equals(Listing.Kind.EVENT.name()) ? true : null);
    }
}
