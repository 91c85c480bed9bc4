package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import parlor.protocol.ServerMessage;

import java.util.List;
import java.util.Map;

/**
 * A room's members and settings, sent on joining and whenever they change.
 *
 * @param room the short code, which may be reused after the room expires
 * @param roomId permanent
 * @param matchId the match being played or just finished; absent in the lobby
 * @param link the address to share
 * @param host the host's user id; absent while the room is empty
 * @param options every option of the game, defaults included
 * @param seats every seat, in order
 */
@JsonTypeName("room.info")
public record RoomInfo(
        String room,
        String roomId,
        @Nullable String matchId,
        String game,
        RoomStatus status,
        String link,
        @Nullable String host,
        Map<String, Object> options,
        boolean hasPassword,
        boolean botTakeover,
        List<SeatInfo> seats,
        List<Spectator> spectators)
        implements ServerMessage {}
