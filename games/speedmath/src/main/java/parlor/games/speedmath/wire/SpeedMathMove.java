package parlor.games.speedmath.wire;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import parlor.games.api.NeverStale;
import parlor.protocol.Move;

/** The moves of Speed Math. */
public sealed interface SpeedMathMove extends Move {
    /**
     * Answers this seat's current problem. A client may send several without waiting for their
     * acks, each with the next step.
     *
     * @param tookMillis how long the problem was on screen, which keeps the times true when answers
     *     arrive in a burst. It is only ever shown, and has no part in the score
     */
    @JsonTypeName("solve")
    record Solve(int answer, @Nullable Integer tookMillis) implements SpeedMathMove {}

    /** Stops racing. The sender keeps their score but is placed last, and any others race on. */
    @JsonTypeName("giveUp")
    record GiveUp() implements SpeedMathMove, NeverStale {}
}
