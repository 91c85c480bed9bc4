package parlor.games.speedmath.wire;

import java.util.List;

/**
 * What one Speed Math player alone may know.
 *
 * @param spentMillis the time that its solved problems took together
 * @param problems the current one, and a few that follow it
 */
public record SpeedMathSeatView(int score, int spentMillis, List<SpeedMathProblem> problems) {}
