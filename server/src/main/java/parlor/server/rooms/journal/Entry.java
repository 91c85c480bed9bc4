package parlor.server.rooms.journal;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * All that one input did to a room.
 *
 * @param at milliseconds since the Unix epoch
 * @param receipt identifies the client's message that caused it, if one did
 * @param checkpoint if present, the room as it was before these events, so replay can start here
 */
public record Entry(
        long at, @Nullable Long receipt, @Nullable Checkpoint checkpoint, List<RoomEvent> events) {
    /**
     * A room between matches, or with its match carried among the events.
     *
     * @param view the {@code seq} of its last view
     * @param steps by seat
     * @param events the fewest that rebuild its settings, members, seats and chat
     * @param movedAt when the match that it carries last had a move; null if it carries none
     */
    public record Checkpoint(
            int view,
            List<Integer> steps,
            List<RoomEvent> events,
            @Nullable Long movedAt) {}
}
