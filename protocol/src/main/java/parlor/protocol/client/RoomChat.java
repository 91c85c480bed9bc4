package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

/** Says something to everyone in the room. */
@JsonTypeName("room.chat")
public record RoomChat(String id, String room, String text)
        implements ClientMessage, RoomAddressed {}
