package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

/**
 * Takes the next free seat or returns to one's own, also from a stand-in bot, and brings the room's
 * current info and view to this socket.
 *
 * @param spectate watch instead of sitting down; someone who has a seat keeps it
 * @param roomId resume only this room, in the role one had
 */
@JsonTypeName("room.join")
public record RoomJoin(
        String id,
        String room,
        @Nullable Boolean spectate,
        @Nullable String roomId,
        @Nullable String password)
        implements ClientMessage, RoomAddressed {}
