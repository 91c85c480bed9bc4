package parlor.protocol.clubs;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.http.RoomSummary;

import java.util.List;
import java.util.Map;

/**
 * A club's page, as one member sees it.
 *
 * @param organiser whether I am one
 * @param link the invitation; only for an organiser, like {@code removed}
 * @param members those online first, then by name
 * @param rules by game, the options that its tables start from
 * @param rooms its open tables and events, the newest first
 * @param seasons the one under way first
 */
public record Club(
        String id,
        String name,
        String about,
        boolean organiser,
        @Nullable String link,
        List<ClubMember> members,
        List<User> removed,
        Map<String, Map<String, Object>> rules,
        List<ClubPack> packs,
        List<RoomSummary> rooms,
        @Nullable ClubNight night,
        List<SeasonSummary> seasons) {}
