package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

/** Removes the user with this id from the room for good (host only). */
@JsonTypeName("room.kick")
public record RoomKick(String id, String room, String user)
        implements ClientMessage, RoomAddressed {}
