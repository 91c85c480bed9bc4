package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonTypeName;

/** The user is no longer in this room, and no more of its messages follow. */
@JsonTypeName("room.closed")
public record RoomClosed(String room, CloseReason reason) implements ServerMessage {}
