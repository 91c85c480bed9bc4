package parlor.server.messaging.room;

import parlor.protocol.User;
import parlor.protocol.http.RoomSummary;

/**
 * What other features may ask about rooms, and how they make one. It reads and writes the database
 * and never touches a live room, so every method blocks, and throws a {@code Refusal} to say no.
 */
public interface RoomStore {
    /** The id of a game that is offered here, however it was typed. */
    String requireGame(String game);

    /** The room with this code, in which the user must have a seat. */
    RoomSummary requireSeat(User user, String code);

    /** Makes a room with default settings and gives its code; the same one for the same key. */
    String open(User host, String key, String game);

    /** Makes an empty room that will never have a host. */
    QuickRoom openQuick(User creator, String game);

    /** A quick table just made. */
    record QuickRoom(String code, int seats) {}
}
