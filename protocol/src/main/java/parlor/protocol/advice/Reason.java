package parlor.protocol.advice;

import parlor.protocol.Move;

/**
 * Why the best move is best: something that is likelier, or less likely, than after another move.
 *
 * @param outcome a clause such as "your side makes its bid"
 * @param percent of the sampled deals in which it happened after the best move
 * @param other in a review the move that was played, and in a hint the best of the worse ones
 * @param otherPercent of the same deals, after that move
 */
public record Reason(String outcome, int percent, Move other, int otherPercent) {}
