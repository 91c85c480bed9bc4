package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.ClientMessage;

/** Reminds an idle player that the table is waiting. */
@JsonTypeName("room.nudge")
public record RoomNudge(String id, String room, int seat) implements ClientMessage, RoomAddressed {}
