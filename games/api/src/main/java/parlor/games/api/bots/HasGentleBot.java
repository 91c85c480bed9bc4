package parlor.games.api.bots;

import parlor.games.api.GameEvent;
import parlor.protocol.Move;

/** A game with a weaker bot as well, which a host may choose for a table of beginners. */
public interface HasGentleBot<S, M extends Move, E extends GameEvent> extends HasBot<S, M, E> {
    /**
     * A bot with a beginner's habits. It never errs at random: the same knowledge always gives the
     * same move. It is asked for at each move, so it should be cheap to make.
     */
    Bot gentleBot();
}
