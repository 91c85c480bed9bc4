package parlor.games.speedmath.wire;

import java.util.List;

/**
 * The public view of Speed Math, which has no problems in it.
 *
 * @param graceMillis the end of the view's clock that is only for answers still on their way
 * @param resumptions how often the clock has been set going again
 * @param racers in the order of their seats
 */
public record SpeedMathTable(
        int durationMillis,
        int graceMillis,
        int resumptions,
        boolean over,
        List<SpeedMathRacer> racers) {}
