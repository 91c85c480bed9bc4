package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.ClientMessage;

/** Starts the night's scoreboard afresh (host only). History and leaderboards are untouched. */
@JsonTypeName("room.clearScores")
public record RoomClearScores(String id, String room) implements ClientMessage, RoomAddressed {}
