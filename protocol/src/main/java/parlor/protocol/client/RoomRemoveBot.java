package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

/** Frees a bot's seat between matches (host only). */
@JsonTypeName("room.removeBot")
public record RoomRemoveBot(String id, String room, int seat)
        implements ClientMessage, RoomAddressed {}
