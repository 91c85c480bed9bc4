package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import parlor.protocol.SeatView;
import parlor.protocol.TableView;

/**
 * The whole match as one viewer may see it, sent after each move.
 *
 * @param seq counts the room's views from 0 without gaps; a rejoin repeats it
 * @param clock absent when no clock is running
 * @param you absent for spectators
 */
@JsonTypeName("room.view")
public record RoomView(
        String room,
        int seq,
        @Nullable Countdown clock,
        TableView table,
        @Nullable SeatView you) implements ServerMessage {}
