package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * One person's totals in one game, over all time. A game played alone is neither a win nor a loss.
 *
 * @param best the highest score that counts, or on a board of wins the fewest rounds
 * @param streak wins in a row, up to now
 * @param value of the leaderboard's measure; absent until they have a game that counts
 * @param rank on the leaderboard; absent for a guest, and with nothing to rank them by
 * @param ratings the latest, oldest first
 * @param totalPoints in a game that is ranked by them, also those that its board does not count
 */
public record GameStats(
        String game,
        Measure measure,
        int games,
        int wins,
        int losses,
        @Nullable Integer best,
        int streak,
        int bestStreak,
        @Nullable Integer value,
        @Nullable Integer rank,
        List<RatingPoint> ratings,
        @Nullable Integer totalPoints) {}
