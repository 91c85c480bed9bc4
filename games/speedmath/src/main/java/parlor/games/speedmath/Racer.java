package parlor.games.speedmath;

import parlor.games.api.Lists;
import parlor.games.speedmath.SpeedMathEvent.Solved;

import java.util.List;

/**
 * One seat's progress.
 *
 * @param tookMillis for each problem solved, in order
 * @param lastSolvedMillis the race clock's reading when the latest answer arrived
 */
record Racer(int seat, List<Integer> tookMillis, int lastSolvedMillis, boolean gaveUp) {
    static Racer at(int seat) {
        return new Racer(seat, List.of(), 0, false);
    }

    int score() {
        return tookMillis.size();
    }

    int spentMillis() {
        return tookMillis.stream().mapToInt(Integer::intValue).sum();
    }

    Racer after(Solved solved) {
        return new Racer(
                seat,
                Lists.append(tookMillis, solved.tookMillis()),
                solved.elapsedMillis(),
                gaveUp);
    }

    Racer givingUp() {
        return new Racer(seat, tookMillis, lastSolvedMillis, true);
    }
}
