package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

/** Reminds an idle player that the table is waiting. */
@JsonTypeName("room.nudge")
public record RoomNudge(String id, String room, int seat) implements ClientMessage, RoomAddressed {}
