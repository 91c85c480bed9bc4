package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.Reaction;
import parlor.protocol.User;

/** Someone reacted. Only those who have the room open hear of it. */
@JsonTypeName("room.reacted")
public record RoomReacted(String room, User from, Reaction reaction) implements ServerMessage {}
