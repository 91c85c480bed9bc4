package parlor.server.rooms.journal;

import parlor.protocol.server.RoomStatus;

import java.util.Locale;
import java.util.Map;

/**
 * What is copied out of a room's journal, so that rooms can be listed without loading them.
 *
 * @param players user ids by seat. Those in the queue have -1, -2 and so on, so that they too can
 *     find the room again and invite friends to it
 */
public record Listing(
        String game,
        RoomStatus status,
        boolean hasPassword,
        boolean rated,
        Map<Integer, String> players) {
    String storedStatus() {
        return status.name().toLowerCase(Locale.ROOT);
    }
}
