package parlor.server.rooms.journal;

import org.jspecify.annotations.Nullable;

import parlor.protocol.server.RoomStatus;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * What is copied out of a room's journal, so that rooms can be listed without loading them.
 *
 * @param players user ids by seat. Those in the queue have -1, -2 and so on, so that they too can
 *     find the room again and invite friends to it
 */
public record Listing(
        Kind kind,
        String game,
        RoomStatus status,
        boolean hasPassword,
        boolean rated,
        Map<Integer, String> players,
        Timing timing) {
    /** What a room is. The names are stored. */
    public enum Kind {
        TABLE,
        EVENT,
        EVENT_TABLE
    }

    /** The columns of {@code room} that a daily or planned table has. */
    public record Timing(
            @Nullable Integer turnHours,
            List<Integer> awaited,
            @Nullable Long dueMillis,
            @Nullable Instant startsAt,
            boolean reminded) {
        /** As PostgreSQL reads an array, since one of arrays cannot be unnested a row at a time. */
        String storedAwaited() {
            return awaited.stream().map(String::valueOf).collect(Collectors.joining(",", "{", "}"));
        }

        @Nullable
        String storedStart() {
            return Objects.toString(startsAt, null);
        }
    }

    String storedStatus() {
        return status.name().toLowerCase(Locale.ROOT);
    }
}
