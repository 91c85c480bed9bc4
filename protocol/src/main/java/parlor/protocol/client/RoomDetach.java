package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

/** Stops a room's messages on this socket and keeps the seat, as closing the socket would. */
@JsonTypeName("room.detach")
public record RoomDetach(String id, String room) implements ClientMessage, RoomAddressed {}
