package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;

/**
 * One person on a leaderboard, with their totals for its period.
 *
 * @param rank from 1; those who tie share one. Absent until they have something to be ranked by
 * @param username given if it is not also their display name
 * @param value of the board's {@link Measure}; absent until they have a game that counts. On a
 *     week's board, a rating is the points gained that week
 * @param games those that count toward the measure, like {@code wins}
 * @param otherWins wins in games that do not, such as those against bots
 * @param roundsPerWin on a board of wins, where it breaks ties
 */
public record BoardEntry(
        @Nullable Integer rank,
        User user,
        @Nullable String username,
        @Nullable Integer value,
        int games,
        int wins,
        int otherWins,
        @Nullable Double roundsPerWin) {}
