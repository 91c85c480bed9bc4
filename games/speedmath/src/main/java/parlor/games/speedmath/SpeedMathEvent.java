package parlor.games.speedmath;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import parlor.games.api.GameEvent;
import parlor.games.speedmath.wire.SpeedMathOperation;
import parlor.games.speedmath.wire.SpeedMathUnranked;

import java.util.List;

/**
 * The stored events of Speed Math. Names and components are a storage format: see
 * {@link GameEvent}. Each {@code at} is in milliseconds since the Unix epoch, and each
 * {@code elapsedMillis} is a reading of the race's own clock.
 */
public sealed interface SpeedMathEvent extends GameEvent {
    /** The first event of a match. */
    @JsonTypeName("raceBegan")
    record RaceBegan(List<Integer> seats, long at, int countdownMillis) implements SpeedMathEvent {}

    /** The next problem in the sequence that every seat works through. */
    @JsonTypeName("problemDrawn")
    record ProblemDrawn(int left, SpeedMathOperation operation, int right, int answer)
            implements SpeedMathEvent {}

    /** A seat scored its current problem. */
    @JsonTypeName("solved")
    record Solved(int seat, int tookMillis, int elapsedMillis) implements SpeedMathEvent {}

    /** A seat's player gave up or left. */
    @JsonTypeName("gaveUp")
    record GaveUp(int seat) implements SpeedMathEvent {}

    /** Nobody is connected, or the database is away. */
    @JsonTypeName("clockPaused")
    record ClockPaused(long at) implements SpeedMathEvent {}

    /**
     * The clock goes on from this reading, after the countdown.
     *
     * @param timeGivenBack whether it stood still meanwhile
     */
    @JsonTypeName("clockResumed")
    record ClockResumed(long at, int countdownMillis, int elapsedMillis, boolean timeGivenBack)
            implements SpeedMathEvent {}

    /** The last event of a match, with a finish for each seat in order. */
    @JsonTypeName("raceEnded")
    record RaceEnded(List<Finish> finishes) implements SpeedMathEvent {}

    /** How a seat was judged. */
    record Finish(
            int seat, int place, boolean won, @Nullable SpeedMathUnranked unranked) {}
}
