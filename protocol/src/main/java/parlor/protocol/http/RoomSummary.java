package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

import parlor.protocol.server.RoomStatus;

import java.util.List;

/**
 * A room, seen from outside.
 *
 * @param players the names of the people seated, in seat order; hidden from outside by a password
 * @param rated true while a rated match is being played, and otherwise absent
 */
public record RoomSummary(
        String room,
        String roomId,
        String game,
        RoomStatus status,
        boolean hasPassword,
        List<String> players,
        @Nullable Boolean rated) {}
