package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

/** Starts the night's scoreboard afresh (host only). History and leaderboards are untouched. */
@JsonTypeName("room.clearScores")
public record RoomClearScores(String id, String room) implements ClientMessage, RoomAddressed {}
