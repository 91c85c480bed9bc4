package parlor.games.api.bots;

import parlor.games.api.Game;
import parlor.games.api.GameEvent;
import parlor.protocol.Move;

import java.util.List;

/**
 * A game with a bot of its own, which fills seats, stands in for absent players, and moves when
 * time runs out.
 */
public interface HasBot<S, M extends Move, E extends GameEvent> extends Game<S, M, E> {
    /** It should answer within a few milliseconds. */
    Bot bot();

    /**
     * The moves of the current hand or round that this seat has seen, oldest first, for a bot that
     * counts cards.
     */
    default List<SeenMove> seen(S state, int seat) {
        return List.of();
    }
}
