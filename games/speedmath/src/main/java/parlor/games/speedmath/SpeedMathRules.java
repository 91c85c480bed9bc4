package parlor.games.speedmath;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.Input;
import parlor.games.speedmath.SpeedMathEvent.ClockPaused;
import parlor.games.speedmath.SpeedMathEvent.ClockResumed;
import parlor.games.speedmath.SpeedMathEvent.Finish;
import parlor.games.speedmath.SpeedMathEvent.GaveUp;
import parlor.games.speedmath.SpeedMathEvent.RaceBegan;
import parlor.games.speedmath.SpeedMathEvent.RaceEnded;
import parlor.games.speedmath.SpeedMathEvent.Solved;
import parlor.games.speedmath.wire.SpeedMathMove;
import parlor.games.speedmath.wire.SpeedMathMove.Solve;
import parlor.games.speedmath.wire.SpeedMathUnranked;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Optional;

/** What each input to a match of Speed Math leads to. */
final class SpeedMathRules {
    /** The problems that a seat holds at once: enough to play on through a reconnection. */
    static final int PROBLEMS_AHEAD = 8;

    /** How long after the end an answer may still arrive. */
    static final int GRACE_MILLIS = 1_000;

    /** Four a second in the longest game. It bounds what a script can make a room hold. */
    static final int MOST_PROBLEMS = 2_400;

    /** No person keeps up this pace at the default settings. */
    private static final int INHUMAN_MILLIS_A_PROBLEM = 400;

    private static final Comparator<Racer> WORST_FIRST =
            Comparator.comparing((Racer racer) -> !racer.gaveUp()).thenComparing(Racer::score);

    private SpeedMathRules() {}

    static Decision<SpeedMathEvent> decide(
            SpeedMathState state, Input<SpeedMathMove> input, Context context) {
        long now = context.nowMillis();
        if (input instanceof Input.Act<SpeedMathMove> act) {
            return act(state, act, context);
        } else if (state.isOver()) {
            return Decision.accept();
        } else if (input instanceof Input.Start<SpeedMathMove> start) {
            var events = new ArrayList<SpeedMathEvent>();
            events.add(new RaceBegan(start.seats(), now, RaceClock.COUNTDOWN_MILLIS));
            for (int i = 0; i < PROBLEMS_AHEAD; i++) {
                events.add(state.settings().draw(context.random()));
            }
            return Decision.accept(events);
        } else if (input instanceof Input.TimeUp) {
            return Decision.accept(end(state, true));
        } else if (input instanceof Input.Close) {
            return Decision.accept(end(state, false));
        } else if (input instanceof Input.Pause && state.clock().pausedAt() == null) {
            return Decision.accept(new ClockPaused(now));
        } else if (input instanceof Input.Resume) {
            return resume(state, now);
        } else if (input instanceof Input.SeatChange<SpeedMathMove> seatChange
                && seatChange.change() == Input.Change.LEFT) {
            return racing(state, seatChange.seat())
                    .map(racer -> giveUp(state, racer))
                    .orElseGet(Decision::accept);
        }
        return Decision.accept();
    }

    private static Decision<SpeedMathEvent> act(
            SpeedMathState state, Input.Act<SpeedMathMove> act, Context context) {
        Racer racer = racing(state, act.seat()).orElse(null);
        if (racer == null) {
            return Decision.refuse("not_racing", "Your race is over.");
        } else if (act.move() instanceof Solve solve) {
            return solve(state, racer, solve, context);
        }
        return giveUp(state, racer);
    }

    private static Decision<SpeedMathEvent> solve(
            SpeedMathState state, Racer racer, Solve solve, Context context) {
        long now = context.nowMillis();
        int duration = state.settings().durationMillis();
        int elapsed = state.clock().elapsedMillis(now);
        if (!state.clock().hasBegun(now)) {
            return Decision.refuse("too_early", "Wait for the countdown.");
        }
        if (elapsed > duration + GRACE_MILLIS) {
            return Decision.refuse("too_late", "Time is up.");
        }
        if (racer.score() == MOST_PROBLEMS) {
            return Decision.refuse("not_racing", "A game has at most %d problems.", MOST_PROBLEMS);
        }
        if (solve.answer() != state.problems().get(racer.score()).answer()) {
            return Decision.refuse("wrong_answer", "That is not the answer.");
        }
        var solved = new Solved(racer.seat(), tookMillis(state, racer, solve, now), elapsed);
        int drawn = state.problems().size();
        return drawn < Math.min(MOST_PROBLEMS, racer.score() + 1 + PROBLEMS_AHEAD)
                ? Decision.accept(solved, state.settings().draw(context.random()))
                : Decision.accept(solved);
    }

    /** The client's own timing, as far as the time that has passed bears it out. */
    private static int tookMillis(SpeedMathState state, Racer racer, Solve solve, long now) {
        int duration = state.settings().durationMillis();
        int elapsed = Math.min(duration, state.clock().elapsedMillis(now));
        int unaccounted = Math.max(0, elapsed - racer.spentMillis());
        if (solve.tookMillis() == null) {
            return unaccounted;
        }
        // A client may have played on while this clock stood still.
        int most = state.clock().hasStood(now) ? duration : unaccounted;
        return Math.max(0, Math.min(most, solve.tookMillis()));
    }

    private static Decision<SpeedMathEvent> giveUp(SpeedMathState state, Racer racer) {
        var gaveUp = new GaveUp(racer.seat());
        SpeedMathState after = state.after(gaveUp);
        return after.racing().isEmpty()
                ? Decision.accept(gaveUp, end(after, false))
                : Decision.accept(gaveUp);
    }

    private static Decision<SpeedMathEvent> resume(SpeedMathState state, long now) {
        ClockResumed resumed = state.clock().resumption(now);
        int grace = resumed.timeGivenBack() ? 0 : GRACE_MILLIS;
        return resumed.elapsedMillis() < state.settings().durationMillis() + grace
                ? Decision.accept(resumed)
                : Decision.accept(end(state, true));
    }

    /** Winning takes a rival, a point and staying to the end. */
    private static RaceEnded end(SpeedMathState state, boolean ranItsTime) {
        var finishes = new ArrayList<Finish>();
        for (Racer racer : state.racers()) {
            int ahead = (int) state.racers().stream()
                    .filter(other -> WORST_FIRST.compare(other, racer) > 0)
                    .count();
            boolean finished = ranItsTime && !racer.gaveUp();
            finishes.add(new Finish(
                    racer.seat(),
                    ahead + 1,
                    ahead == 0
                            && finished
                            && racer.score() > 0
                            && state.racers().size() > 1,
                    finished ? unranked(state, racer) : SpeedMathUnranked.UNFINISHED));
        }
        return new RaceEnded(finishes);
    }

    private static @Nullable SpeedMathUnranked unranked(SpeedMathState state, Racer racer) {
        if (!state.settings().standard()) {
            return SpeedMathUnranked.CUSTOM_SETTINGS;
        }
        if (state.clock().interrupted()) {
            return SpeedMathUnranked.INTERRUPTED;
        }
        // Measured to the last answer, so that a script gains nothing by waiting out the clock.
        int humanlyPossible = PROBLEMS_AHEAD + racer.lastSolvedMillis() / INHUMAN_MILLIS_A_PROBLEM;
        return racer.score() > humanlyPossible ? SpeedMathUnranked.TOO_FAST : null;
    }

    private static Optional<Racer> racing(SpeedMathState state, int seat) {
        return state.racer(seat).filter(racer -> !state.isOver() && !racer.gaveUp());
    }
}
