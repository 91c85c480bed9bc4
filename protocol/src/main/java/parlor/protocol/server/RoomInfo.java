package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;

import java.util.List;
import java.util.Map;

/**
 * A room's members and settings, sent on joining and whenever they change.
 *
 * @param room the short code, which may be reused after the room expires
 * @param roomId permanent
 * @param matchId the match being played or just finished; absent in the lobby
 * @param game changes when the host moves the room on to another
 * @param link the address to share, which depends on the one that this connection came by
 * @param host the host's user id; absent while the room is empty, and at a quick table
 * @param options every option of the game, defaults included
 * @param seats every seat, in order
 * @param listed true if the host has made the room public, and otherwise absent
 * @param quick true at a table made by quick match, and otherwise absent
 * @param hints true while the match being played gives hints
 * @param queue the ids of the spectators who are waiting for a seat, in order; absent if none is
 * @param nextPlayers the ids of those who would play a rematch; only after a match, with a queue
 * @param rated true if the match being played is rated, or between matches if the next would be
 * @param unrated between matches of a game that has ratings, why the next would not be rated
 * @param hostFor while the role of host is only lent, the id of the absent person who owns it
 * @param tvs who opened each TV that is showing the room; absent if none is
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
        List<Spectator> spectators,
        @Nullable Boolean listed,
        @Nullable Boolean quick,
        @Nullable Boolean hints,
        @Nullable List<String> queue,
        @Nullable List<String> nextPlayers,
        @Nullable Boolean rated,
        @Nullable Unrated unrated,
        @Nullable String hostFor,
        @Nullable List<User> tvs)
        implements ServerMessage {}
