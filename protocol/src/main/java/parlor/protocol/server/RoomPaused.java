package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonTypeName;

/** The database went away, so the table and its clocks have stopped; or it came back. */
@JsonTypeName("room.paused")
public record RoomPaused(String room, boolean paused) implements ServerMessage {}
