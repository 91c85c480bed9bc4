package parlor.games.api.bots;

import parlor.games.api.GameEvent;
import parlor.games.api.ListsLegalMoves;
import parlor.games.api.Options;
import parlor.protocol.Move;

import java.util.List;

/** A game whose moves can be weighed by search, for expert bots, hints and reviews. */
public interface HasExpert<S, M extends Move, E extends GameEvent>
        extends HasBot<S, M, E>, ListsLegalMoves<S, M, E> {
    Advisor expert();

    /** Whether these options let players ask for advice, in a match that is not rated. */
    boolean allowsHints(Options options);

    /** One seat's moves in a past match, oldest first, for its review. */
    List<Turn> turns(Options options, List<? extends GameEvent> events, int seat);
}
