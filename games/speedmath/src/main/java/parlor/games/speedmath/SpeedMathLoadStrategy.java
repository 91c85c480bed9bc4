package parlor.games.speedmath;

import parlor.games.api.load.LoadStrategy;
import parlor.games.speedmath.wire.SpeedMathMove.Solve;
import parlor.games.speedmath.wire.SpeedMathSeatView;
import parlor.protocol.Move;
import parlor.protocol.server.Countdown;

import java.util.random.RandomGenerator;

/** Waits for the countdown, then answers each problem rightly. */
final class SpeedMathLoadStrategy implements LoadStrategy {
    @Override
    public long waitMillis(View view) {
        Countdown clock = view.clock();
        return clock == null ? 0 : Math.max(0, clock.remainingMillis() - clock.totalMillis());
    }

    @Override
    public boolean mayLapse(View before, View after) {
        return !after.asked();
    }

    @Override
    public Move choose(View view, RandomGenerator random) {
        return new Solve(view.you(SpeedMathSeatView.class).problems().get(0).answer(), null);
    }
}
