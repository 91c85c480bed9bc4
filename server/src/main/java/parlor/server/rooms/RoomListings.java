package parlor.server.rooms;

import org.jdbi.v3.core.Jdbi;

import parlor.protocol.User;
import parlor.protocol.http.RoomSummary;
import parlor.protocol.server.RoomStatus;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;

/** The SQL that describes rooms without loading them. Every method blocks. */
public final class RoomListings {
    private static final String SUMMARY = """
            SELECT r.id, r.code, r.game, r.status, r.has_password,
                   ARRAY(SELECT a.name FROM room_seat s JOIN account a ON a.id = s.account_id
                         WHERE s.room_id = r.id ORDER BY s.seat) AS players
            FROM room r
            """;

    private final Jdbi jdbi;

    public RoomListings(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    Optional<RoomSummary> find(String code) {
        return jdbi.withHandle(handle -> handle.createQuery(SUMMARY + "WHERE r.code = :code")
                .bind("code", code)
                .map((row, context) -> summary(row))
                .findOne());
    }

    boolean isSeated(User user, String roomId) {
        return jdbi.withHandle(handle -> handle.createQuery("""
        SELECT EXISTS (SELECT FROM room_seat WHERE room_id = :room AND account_id = :user)""")
                .bind("room", UUID.fromString(roomId))
                .bind("user", UUID.fromString(user.id()))
                .mapTo(Boolean.class)
                .one());
    }

    /** The rooms where a user has a seat, the most recently active first. */
    List<RoomSummary> seating(User user, int limit) {
        return jdbi.withHandle(handle -> handle.createQuery(SUMMARY + """
                JOIN room_seat mine ON mine.room_id = r.id AND mine.account_id = :user
                ORDER BY (SELECT written_at FROM journal WHERE room_id = r.id
                          ORDER BY position DESC LIMIT 1) DESC, r.id
                LIMIT :limit""")
                .bind("user", UUID.fromString(user.id()))
                .bind("limit", limit)
                .map((row, context) -> summary(row))
                .list());
    }

    private static RoomSummary summary(ResultSet row) throws SQLException {
        return new RoomSummary(
                row.getString("code"),
                row.getString("id"),
                row.getString("game"),
                RoomStatus.valueOf(row.getString("status").toUpperCase(Locale.ROOT)),
                row.getBoolean("has_password"),
                List.of((String[]) row.getArray("players").getArray()));
    }
}
