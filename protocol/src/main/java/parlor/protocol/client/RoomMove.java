package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.Move;

/**
 * Makes a move.
 *
 * @param step the {@code you.step} of the view that the move answers
 */
@JsonTypeName("room.move")
public record RoomMove(String id, String room, int step, Move move)
        implements ClientMessage, RoomAddressed {}
