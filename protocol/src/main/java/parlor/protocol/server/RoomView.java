package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import parlor.protocol.GameData;
import parlor.protocol.SeatView;

/**
 * The whole match as one viewer may see it, sent after each move.
 *
 * @param seq counts the room's views from 0 without gaps; a rejoin repeats it
 * @param clock absent when no clock is running
 * @param progress absent in a game whose table says as much
 * @param you absent for spectators
 */
@JsonTypeName("room.view")
public record RoomView(
        String room,
        int seq,
        @Nullable Countdown clock,
        GameData table,
        @Nullable Progress progress,
        @Nullable SeatView you)
        implements ServerMessage {}
