package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

/** Gives up one's place in a room. In a card game a bot plays on. */
@JsonTypeName("room.leave")
public record RoomLeave(String id, String room) implements ClientMessage, RoomAddressed {}
