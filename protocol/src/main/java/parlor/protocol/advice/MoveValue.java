package parlor.protocol.advice;

import parlor.protocol.Move;

/**
 * One legal move's prospects, from what its player knew.
 *
 * @param points the number that orders the moves: what their side could expect to gain on the other
 *     in this hand, adjusted for what that means for winning the game. It is rounded as it should
 *     be shown
 * @param cost the best move's {@code points} less this one's, exactly
 * @param worse whether that cost is beyond sampling error, more than a trifle, and has a reason
 * @param handPoints the gain in this hand before any adjustment, which need not follow the order
 */
public record MoveValue(Move move, double points, double cost, boolean worse, double handPoints) {}
