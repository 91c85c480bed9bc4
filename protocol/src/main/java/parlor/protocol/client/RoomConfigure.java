package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import java.util.Map;

/**
 * Changes a room's settings (host only). What is left out stays as it is.
 *
 * @param options changes to the game's options, between matches only
 * @param password the new password; empty to remove it
 * @param listed whether the hub shows the room to everyone while it has no password
 */
@JsonTypeName("room.configure")
public record RoomConfigure(
        String id,
        String room,
        @Nullable Map<String, Object> options,
        @Nullable String password,
        @Nullable Boolean botTakeover,
        @Nullable Boolean listed)
        implements ClientMessage, RoomAddressed {
    /** Leaves the room as public or private as it is. */
    public RoomConfigure(
            String id,
            String room,
            @Nullable Map<String, Object> options,
            @Nullable String password,
            @Nullable Boolean botTakeover) {
        this(id, room, options, password, botTakeover, null);
    }
}
