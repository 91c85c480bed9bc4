package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import java.util.Map;

/**
 * Takes everyone to the lobby of the next game, which may be the same one, and gives its seats to
 * those whose turn it is (host only, between matches).
 *
 * @param options changes to that game's defaults, or for the same game to the options in force
 */
@JsonTypeName("room.nextGame")
public record RoomNextGame(
        String id, String room, String game, @Nullable Map<String, Object> options)
        implements ClientMessage, RoomAddressed {}
