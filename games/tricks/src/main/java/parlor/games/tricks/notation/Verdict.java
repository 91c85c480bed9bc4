package parlor.games.tricks.notation;

import java.util.List;

/**
 * What the rules say of a finished hand.
 *
 * @param legal the moves allowed before each move made, in plain string order
 * @param tricks won, by seat
 * @param points won or lost, by side
 */
public record Verdict(List<List<String>> legal, List<Integer> tricks, List<Integer> points) {}
