package parlor.games.api;

import parlor.protocol.Move;

import java.util.List;

/**
 * A game whose finished hands or rounds can be looked back on, by {@code room.log} and in history.
 */
public interface KeepsRoundLog<S, M extends Move, E extends GameEvent> extends Game<S, M, E> {
    /** Oldest first, as everyone may see them. */
    List<? extends Record> log(S state);
}
