package parlor.protocol.server;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;

import java.util.List;
import java.util.Map;

/**
 * A room that its host has listed for anyone to join.
 *
 * @param players the people seated, in seat order
 * @param freeSeats how many newcomers could sit down now, in a bot's place if that is allowed
 * @param options every option of the game, defaults included
 * @param turnHours how long each move may take, at a daily table
 */
public record PublicTable(
        String room,
        String game,
        RoomStatus status,
        User host,
        List<User> players,
        int freeSeats,
        Map<String, Object> options,
        @Nullable Integer turnHours) {}
