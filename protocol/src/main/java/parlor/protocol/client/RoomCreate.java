package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import java.util.Map;

/**
 * Opens a room with the sender seated as its host; the ack has the room's code.
 *
 * @param options the game's options; those left out take their defaults
 * @param botTakeover whether a newcomer may take a bot's seat between matches; not unless asked for
 * @param code a code of the host's choosing, in place of a random one
 * @param listed whether the hub shows the room to everyone; not unless asked for
 */
@JsonTypeName("room.create")
public record RoomCreate(
        String id,
        String game,
        @Nullable Map<String, Object> options,
        @Nullable String password,
        @Nullable Boolean botTakeover,
        @Nullable String code,
        @Nullable Boolean listed)
        implements ClientMessage {
    /** A private room. */
    public RoomCreate(
            String id,
            String game,
            @Nullable Map<String, Object> options,
            @Nullable String password,
            @Nullable Boolean botTakeover,
            @Nullable String code) {
        this(id, game, options, password, botTakeover, code, null);
    }

    /** With a random code. */
    public RoomCreate(
            String id,
            String game,
            @Nullable Map<String, Object> options,
            @Nullable String password,
            @Nullable Boolean botTakeover) {
        this(id, game, options, password, botTakeover, null);
    }
}
