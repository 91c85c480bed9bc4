package parlor.server.rooms.journal;

import org.jspecify.annotations.Nullable;

import java.util.Map;

/**
 * What strangers may know of a room, for as long as somebody is at it.
 *
 * @param quickPlayers how many people are here for a quick match that has not begun
 * @param freeSeats how many newcomers could sit down
 */
public record Advert(
        Kind kind,
        @Nullable String host,
        int quickPlayers,
        int freeSeats,
        Map<String, Object> options) {
    /** Listed by its host, or a quick table that is waiting or playing. */
    public enum Kind {
        LISTED,
        WAITING,
        PLAYING
    }
}
