package parlor.server.rooms.journal;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** The rows of {@code room_seat} for several rooms, as arrays for one statement to unnest. */
final class SeatColumns {
    private final List<UUID> rooms = new ArrayList<>();
    private final List<Integer> seats = new ArrayList<>();
    private final List<UUID> players = new ArrayList<>();

    void add(UUID room, Listing listing) {
        listing.players().forEach((seat, user) -> {
            rooms.add(room);
            seats.add(seat);
            players.add(UUID.fromString(user));
        });
    }

    UUID[] rooms() {
        return rooms.toArray(UUID[]::new);
    }

    Integer[] seats() {
        return seats.toArray(Integer[]::new);
    }

    UUID[] players() {
        return players.toArray(UUID[]::new);
    }
}
