package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.User;

/** What this person has said in the room now goes under this name and avatar. */
@JsonTypeName("room.renamed")
public record RoomRenamed(String room, User user) implements ServerMessage {}
