package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

/** Goes on without a player who ignored a nudge: at a card table, a bot stands in. */
@JsonTypeName("room.skip")
public record RoomSkip(String id, String room, int seat) implements ClientMessage, RoomAddressed {}
