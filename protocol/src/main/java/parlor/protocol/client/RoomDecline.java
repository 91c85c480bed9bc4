package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

/** Turns down a {@link RoomAsk} (host only). That person cannot ask again in this match. */
@JsonTypeName("room.decline")
public record RoomDecline(String id, String room, String user)
        implements ClientMessage, RoomAddressed {}
