package parlor.games.api;

import parlor.protocol.Move;

import java.util.Optional;

/**
 * A game in which spectators take part, as by voting. Each has a number from 0, which is theirs for
 * the match. Nobody who has had a seat in it is one, and nor is a TV. Their moves have no step, so
 * the rules must refuse any that is doubled or late.
 */
public interface HasAudience<S, M extends Move, E extends GameEvent> extends Game<S, M, E> {
    /** What this spectator alone is sent, as {@code spectator}. */
    Optional<? extends Record> spectator(S state, int spectator);

    /** What a spectator's move leads to. */
    Decision<E> decideForSpectator(S state, int spectator, M move, Context context);
}
