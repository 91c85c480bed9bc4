package parlor.server.games;

import parlor.protocol.SeatView;
import parlor.protocol.TableView;

import java.util.List;

/**
 * All that one seat knows. A bot gets this and nothing else, so it cannot peek.
 *
 * @param seen the moves of the current hand or round, oldest first
 */
public record Knowledge(Options options, TableView table, SeatView you, List<SeenMove> seen) {
    public static <S> Knowledge of(Game<S> game, Options options, S state, int seat, int step) {
        return new Knowledge(
                options, game.table(state), game.seat(state, seat, step), game.seen(state, seat));
    }
}
