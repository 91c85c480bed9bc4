package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

/** The host ends the match with the scores so far, in a game that allows it. */
@JsonTypeName("room.end")
public record RoomEnd(String id, String room) implements ClientMessage, RoomAddressed {}
