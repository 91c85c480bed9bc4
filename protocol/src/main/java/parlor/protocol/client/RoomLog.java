package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

/**
 * Asks for the match's finished rounds and the recent chat; the ack has them.
 *
 * @param chatOnly true leaves the rounds out, which in a long match are many
 * @param skip how many rounds to pass over, from the first
 * @param limit the most rounds to send
 */
@JsonTypeName("room.log")
public record RoomLog(
        String id,
        String room,
        @Nullable Boolean chatOnly,
        @Nullable Integer skip,
        @Nullable Integer limit)
        implements ClientMessage, RoomAddressed {
    /** Asks for both. */
    public RoomLog(String id, String room) {
        this(id, room, null);
    }

    /** Asks for every round or none. */
    public RoomLog(String id, String room, @Nullable Boolean chatOnly) {
        this(id, room, chatOnly, null, null);
    }
}
