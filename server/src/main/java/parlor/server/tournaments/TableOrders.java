package parlor.server.tournaments;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;

import java.util.List;
import java.util.UUID;

/**
 * All that a tournament wants of one of its tables. It is sent whole and again and again, so one
 * that is lost or doubled does no harm.
 *
 * @param table the id of its room
 * @param attended whether any player has the event open, so that bots should play for the absent
 * @param kicked those who have been removed from the event
 */
public record TableOrders(
        UUID table,
        List<Seat> seats,
        int turnSeconds,
        boolean lastHand,
        boolean attended,
        List<String> kicked) {
    /**
     * Who should have a seat.
     *
     * @param player null for a bot
     * @param holder how many people have had its place, or 0 for a bot. Unlike an id, it stays the
     *     same when a guest signs in
     * @param away whether they have been offline too long to wait for
     */
    public record Seat(@Nullable User player, int holder, boolean away) {}

    public List<Integer> holders() {
        return seats.stream().map(Seat::holder).toList();
    }
}
