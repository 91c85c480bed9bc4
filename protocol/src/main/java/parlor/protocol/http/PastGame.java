package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Map;

/**
 * A finished match, as one of its players finds it in their history.
 *
 * @param startedAt in milliseconds since the Unix epoch, like {@code finishedAt}
 * @param ending how it ended, in a line
 * @param seat mine
 * @param ranked whether my result counted toward the leaderboard's measure
 * @param ratingChange absent unless it was rated
 */
public record PastGame(
        String id,
        String game,
        long startedAt,
        long finishedAt,
        Map<String, Object> options,
        String ending,
        int seat,
        int score,
        boolean won,
        boolean ranked,
        @Nullable Integer ratingChange,
        List<PastSeat> seats,
        Outcome outcome) {}
