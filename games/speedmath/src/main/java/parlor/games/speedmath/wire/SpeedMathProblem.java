package parlor.games.speedmath.wire;

/**
 * One problem, in whole numbers that are never negative.
 *
 * @param answer lets a client move on without asking the server
 */
public record SpeedMathProblem(int left, SpeedMathOperation operation, int right, int answer) {}
