package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

/**
 * Seats a bot between matches (host only).
 *
 * @param seat a free seat; absent for the first one
 */
@JsonTypeName("room.addBot")
public record RoomAddBot(String id, String room, @Nullable Integer seat)
        implements ClientMessage, RoomAddressed {}
