package parlor.server.games.speedmath;

import org.jspecify.annotations.Nullable;

import parlor.protocol.speedmath.Solve;
import parlor.protocol.speedmath.SpeedMathUnranked;
import parlor.protocol.wavelength.GiveUp;
import parlor.server.games.Circumstances;
import parlor.server.games.Decision;
import parlor.server.games.Decision.Accepted;
import parlor.server.games.Decision.Refused;
import parlor.server.games.GameEvent;
import parlor.server.games.Input;
import parlor.server.games.speedmath.SpeedMathEvent.ClockPaused;
import parlor.server.games.speedmath.SpeedMathEvent.ClockResumed;
import parlor.server.games.speedmath.SpeedMathEvent.Finish;
import parlor.server.games.speedmath.SpeedMathEvent.GaveUp;
import parlor.server.games.speedmath.SpeedMathEvent.RaceBegan;
import parlor.server.games.speedmath.SpeedMathEvent.RaceEnded;
import parlor.server.games.speedmath.SpeedMathEvent.Solved;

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

    static Decision decide(SpeedMathState state, Input input, Circumstances circumstances) {
        long now = circumstances.nowMillis();
        if (input instanceof Input.Act act) {
            return act(state, act, circumstances);
        } else if (state.isOver()) {
            return Decision.accept();
        } else if (input instanceof Input.Start start) {
            var events = new ArrayList<GameEvent>();
            events.add(new RaceBegan(start.seats(), now, RaceClock.COUNTDOWN_MILLIS));
            for (int i = 0; i < PROBLEMS_AHEAD; i++) {
                events.add(state.settings().draw(circumstances.random()));
            }
            return new Accepted(events);
        } else if (input instanceof Input.TimeUp) {
            return Decision.accept(end(state, true));
        } else if (input instanceof Input.Close) {
            return Decision.accept(end(state, false));
        } else if (input instanceof Input.Pause && state.clock().pausedAt() == null) {
            return Decision.accept(new ClockPaused(now));
        } else if (input instanceof Input.Resume) {
            return resume(state, now);
        } else if (input instanceof Input.Attendance attendance
                && attendance.change() == Input.Change.LEFT) {
            return racing(state, attendance.seat())
                    .map(racer -> giveUp(state, racer))
                    .orElseGet(Decision::accept);
        }
        return Decision.accept();
    }

    private static Decision act(SpeedMathState state, Input.Act act, Circumstances circumstances) {
        Racer racer = racing(state, act.seat()).orElse(null);
        if (racer == null) {
            return new Refused("not_racing", "Your race is over.");
        } else if (act.move() instanceof Solve solve) {
            return solve(state, racer, solve, circumstances);
        } else if (act.move() instanceof GiveUp) {
            return giveUp(state, racer);
        }
        return Refused.wrongMove("That is not a move of Speed Math.");
    }

    private static Decision solve(
            SpeedMathState state, Racer racer, Solve solve, Circumstances circumstances) {
        long now = circumstances.nowMillis();
        int duration = state.settings().durationMillis();
        int elapsed = state.clock().elapsedMillis(now);
        if (!state.clock().hasBegun(now)) {
            return new Refused("too_early", "Wait for the countdown.");
        }
        if (elapsed > duration + GRACE_MILLIS) {
            return new Refused("too_late", "Time is up.");
        }
        if (racer.score() == MOST_PROBLEMS) {
            return new Refused("not_racing", "A game has at most " + MOST_PROBLEMS + " problems.");
        }
        if (solve.answer() != state.problems().get(racer.score()).answer()) {
            return new Refused("wrong_answer", "That is not the answer.");
        }
        var solved = new Solved(racer.seat(), tookMillis(state, racer, solve, now), elapsed);
        int drawn = state.problems().size();
        return drawn < Math.min(MOST_PROBLEMS, racer.score() + 1 + PROBLEMS_AHEAD)
                ? Decision.accept(solved, state.settings().draw(circumstances.random()))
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

    private static Decision giveUp(SpeedMathState state, Racer racer) {
        var gaveUp = new GaveUp(racer.seat());
        SpeedMathState after = state.after(gaveUp);
        return after.racing().isEmpty()
                ? Decision.accept(gaveUp, end(after, false))
                : Decision.accept(gaveUp);
    }

    private static Decision resume(SpeedMathState state, long now) {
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
