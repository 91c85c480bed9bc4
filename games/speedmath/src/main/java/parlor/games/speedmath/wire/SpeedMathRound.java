package parlor.games.speedmath.wire;

import java.util.Map;

/**
 * A problem that somebody reached, shown once the game is over.
 *
 * @param number from 1
 * @param tookMillis by seat, for those who solved it
 */
public record SpeedMathRound(
        int number, SpeedMathProblem problem, Map<Integer, Integer> tookMillis) {}
