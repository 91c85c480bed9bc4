package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

/** Starts the match, or the rematch. At a card table, bots take the empty seats. */
@JsonTypeName("room.start")
public record RoomStart(String id, String room) implements ClientMessage, RoomAddressed {}
