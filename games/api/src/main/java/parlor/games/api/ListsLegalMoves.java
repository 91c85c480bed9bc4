package parlor.games.api;

import parlor.protocol.Move;

import java.util.List;

/**
 * A game that can list a seat's moves. They are sent as {@code you.legal}, and give it a plain
 * screen of buttons, a random bot, a stand-in for absent players and a way to be load-tested.
 */
public interface ListsLegalMoves<S, M extends Move, E extends GameEvent> extends Game<S, M, E> {
    /**
     * Every move that {@link #decide} would accept, and at least one. It is called only for a seat
     * that is asked.
     */
    List<M> legalMoves(S state, int seat);
}
