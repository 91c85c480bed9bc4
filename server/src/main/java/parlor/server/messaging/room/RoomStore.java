package parlor.server.messaging.room;

import org.jspecify.annotations.Nullable;

import parlor.protocol.EventFormat;
import parlor.protocol.User;
import parlor.protocol.http.RoomSummary;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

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

    /** The same with these options, and with a format an event in place of a table. */
    String open(
            User host,
            String key,
            String game,
            Map<String, Object> options,
            @Nullable EventFormat format);

    /** For a code as it was typed. */
    Optional<UUID> idOf(String code);

    /** Those of these rooms that still have anyone listed, the newest first. */
    List<RoomSummary> describe(List<UUID> ids);

    /** Makes an empty room that will never have a host. */
    QuickRoom openQuick(User creator, String game);

    /** A quick table just made. */
    record QuickRoom(String code, int seats) {}
}
