package parlor.loadtest.swarm;

import org.jspecify.annotations.Nullable;

import parlor.loadtest.games.Strategy;
import parlor.loadtest.report.Report;
import parlor.protocol.EventFormat;

/**
 * The events of a load test, which all play the same game.
 *
 * @param size the people in each
 * @param rounds null for the server's default
 * @param hands in a round; null for the server's default
 */
public record EventPlan(
        int count,
        int size,
        Strategy game,
        EventFormat format,
        @Nullable Integer rounds,
        @Nullable Integer hands) {
    int players() {
        return count * size;
    }

    Report.Events describe() {
        return new Report.Events(count, size, game.game(), format, rounds, hands);
    }
}
