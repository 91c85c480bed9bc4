package parlor.games.speedmath.wire;

import org.jspecify.annotations.Nullable;

/**
 * How one seat is doing.
 *
 * @param gaveUp whether its player gave up or left
 * @param place from 1, once the game is over; those who tie share one, and any who gave up are last
 * @param unranked once the game is over, if the score stays off the leaderboard
 */
public record SpeedMathRacer(
        int seat,
        int score,
        boolean gaveUp,
        @Nullable Integer place,
        @Nullable SpeedMathUnranked unranked) {}
