package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

/** Asks for advice on my move, at an unrated table that allows it; the ack has the hint. */
@JsonTypeName("room.hint")
public record RoomHint(String id, String room) implements ClientMessage, RoomAddressed {}
