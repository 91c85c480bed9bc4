package parlor.server.tournaments;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Question;

import java.time.Duration;
import java.util.List;

/**
 * What a room remembers of the tournament that it is a table of.
 *
 * @param event its code
 * @param round from 1, like {@code table}
 * @param seatsThrough in a knockout, how many seats go on; otherwise 0
 * @param games how many it has begun
 * @param holders those of the last {@link TableOrders} that it carried out
 * @param result null while it plays
 */
public record TableDuty(
        String event,
        int round,
        int table,
        int seatsThrough,
        int games,
        List<Integer> holders,
        int turnSeconds,
        boolean lastHand,
        @Nullable TableResult result) {
    public TableDuty following(TableOrders orders) {
        return new TableDuty(
                event,
                round,
                table,
                seatsThrough,
                games,
                orders.holders(),
                orders.turnSeconds(),
                lastHand || orders.lastHand(),
                result);
    }

    public TableDuty withAnotherGame() {
        return new TableDuty(
                event,
                round,
                table,
                seatsThrough,
                games + 1,
                holders,
                turnSeconds,
                lastHand,
                result);
    }

    public TableDuty settled(TableResult outcome) {
        return new TableDuty(
                event, round, table, seatsThrough, games, holders, turnSeconds, lastHand, outcome);
    }

    /** The question under the organiser's clock, unless the game's own is shorter. */
    public Question timed(Question question) {
        Duration limit = Duration.ofSeconds(turnSeconds);
        return turnSeconds == 0
                        || question.seats().isEmpty()
                        || (question.limit() != null && question.limit().compareTo(limit) <= 0)
                ? question
                : question.within(limit);
    }
}
