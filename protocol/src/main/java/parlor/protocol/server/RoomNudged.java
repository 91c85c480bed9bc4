package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.User;

/** Someone reminded the player in this seat that the table is waiting. */
@JsonTypeName("room.nudged")
public record RoomNudged(String room, int seat, User from) implements ServerMessage {}
