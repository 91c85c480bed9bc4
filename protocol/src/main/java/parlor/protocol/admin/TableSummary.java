package parlor.protocol.admin;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.server.RoomStatus;

import java.util.List;

/**
 * An open table, with nothing of its play or its chat.
 *
 * @param room its code; absent at a private table where this administrator has no seat
 */
public record TableSummary(
        @Nullable String room,
        String roomId,
        String game,
        RoomStatus status,
        TableKind kind,
        boolean hasPassword,
        boolean rated,
        boolean daily,
        List<User> players,
        long createdAt,
        long activeAt) {}
