package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.ClientMessage;

/** Asks for the match's finished rounds and the recent chat; the ack has them. */
@JsonTypeName("room.log")
public record RoomLog(String id, String room) implements ClientMessage, RoomAddressed {}
