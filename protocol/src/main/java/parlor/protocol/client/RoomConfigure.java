package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import parlor.protocol.ClientMessage;

import java.util.Map;

/**
 * Changes a room's settings (host only). What is left out stays as it is.
 *
 * @param options changes to the game's options, between matches only
 * @param password the new password; empty to remove it
 */
@JsonTypeName("room.configure")
public record RoomConfigure(
        String id,
        String room,
        @Nullable Map<String, Object> options,
        @Nullable String password,
        @Nullable Boolean botTakeover)
        implements ClientMessage, RoomAddressed {}
