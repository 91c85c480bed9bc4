package parlor.protocol.advice;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Move;

import java.util.List;

/**
 * One of my moves, judged on what I knew when I made it.
 *
 * @param hand from 1
 * @param move its place among all the moves of that hand, from 1
 * @param cost that of {@code played} among the choices
 * @param choices every legal move, best first
 * @param reason against {@code played} if that was clearly worse, or else absent
 */
public record ReviewedMove(
        int hand,
        int move,
        Move played,
        Grade grade,
        double cost,
        List<MoveValue> choices,
        @Nullable Reason reason) {}
