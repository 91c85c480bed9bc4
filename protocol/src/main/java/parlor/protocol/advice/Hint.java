package parlor.protocol.advice;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * Advice on the move that a seat is being asked for.
 *
 * @param step the seat's, so that a late hint can be dropped
 * @param choices every legal move, best first
 * @param reason absent if no choice is clearly worse than the best
 */
public record Hint(
        int step, List<MoveValue> choices, @Nullable Reason reason) {}
