package parlor.protocol.admin;

import parlor.protocol.User;
import parlor.protocol.server.RoomStatus;

import java.util.List;

/** An open table, with nothing of its play or its chat. */
public record TableSummary(
        String room,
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
