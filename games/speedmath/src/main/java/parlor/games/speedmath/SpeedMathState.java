package parlor.games.speedmath;

import parlor.games.api.Lists;
import parlor.games.speedmath.SpeedMathEvent.ClockPaused;
import parlor.games.speedmath.SpeedMathEvent.ClockResumed;
import parlor.games.speedmath.SpeedMathEvent.Finish;
import parlor.games.speedmath.SpeedMathEvent.GaveUp;
import parlor.games.speedmath.SpeedMathEvent.ProblemDrawn;
import parlor.games.speedmath.SpeedMathEvent.RaceBegan;
import parlor.games.speedmath.SpeedMathEvent.RaceEnded;
import parlor.games.speedmath.SpeedMathEvent.Solved;
import parlor.games.speedmath.wire.SpeedMathProblem;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A whole match of Speed Math.
 *
 * @param problems all that have been drawn, which is a few more than the leader has solved
 * @param finishes in the order of the racers; empty until the match is over
 */
public record SpeedMathState(
        SpeedMathSettings settings,
        RaceClock clock,
        List<SpeedMathProblem> problems,
        List<Racer> racers,
        List<Finish> finishes) {
    static SpeedMathState unstarted(SpeedMathSettings settings) {
        return new SpeedMathState(settings, RaceClock.begun(0, 0), List.of(), List.of(), List.of());
    }

    SpeedMathState after(SpeedMathEvent event) {
        if (event instanceof RaceBegan began) {
            return with(
                    RaceClock.begun(began.at(), began.countdownMillis()),
                    began.seats().stream().map(Racer::at).toList());
        } else if (event instanceof ProblemDrawn drawn) {
            var problem = new SpeedMathProblem(
                    drawn.left(), drawn.operation(), drawn.right(), drawn.answer());
            return new SpeedMathState(
                    settings, clock, Lists.append(problems, problem), racers, finishes);
        } else if (event instanceof Solved solved) {
            return with(
                    clock.seenAt(solved.elapsedMillis()),
                    changing(solved.seat(), racer -> racer.after(solved)));
        } else if (event instanceof GaveUp gaveUp) {
            return with(clock, changing(gaveUp.seat(), Racer::givingUp));
        } else if (event instanceof ClockPaused paused) {
            return with(clock.paused(paused.at()), racers);
        } else if (event instanceof ClockResumed resumed) {
            return with(clock.resumed(resumed), racers);
        } else if (event instanceof RaceEnded ended) {
            return new SpeedMathState(settings, clock, problems, racers, ended.finishes());
        }
        throw new IllegalArgumentException("Not an event of Speed Math: " + event);
    }

    boolean isOver() {
        return !finishes.isEmpty();
    }

    Optional<Racer> racer(int seat) {
        return racers.stream().filter(racer -> racer.seat() == seat).findFirst();
    }

    /** Those who may still answer. */
    List<Racer> racing() {
        return racers.stream().filter(racer -> !isOver() && !racer.gaveUp()).toList();
    }

    int topScore() {
        return racers.stream().mapToInt(Racer::score).max().orElse(0);
    }

    private List<Racer> changing(int seat, UnaryOperator<Racer> change) {
        return racers.stream()
                .map(racer -> racer.seat() == seat ? change.apply(racer) : racer)
                .toList();
    }

    private SpeedMathState with(RaceClock newClock, List<Racer> newRacers) {
        return new SpeedMathState(settings, newClock, problems, newRacers, finishes);
    }
}
