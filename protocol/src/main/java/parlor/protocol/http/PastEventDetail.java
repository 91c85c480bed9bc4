package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

import parlor.protocol.server.EventStanding;

import java.util.List;
import java.util.Map;

/**
 * A finished event in full. Someone whose account is gone is a "Former player".
 *
 * @param hands in each round; absent where whole games were played
 * @param games by round, the id of my game while it is in my history, and otherwise null
 * @param mine whether it is in my own history, and not only my club's
 */
public record PastEventDetail(
        PastEvent summary,
        Map<String, Object> options,
        @Nullable Integer hands,
        boolean lowestWins,
        List<EventStanding> standings,
        List<@Nullable String> games,
        boolean mine) {}
