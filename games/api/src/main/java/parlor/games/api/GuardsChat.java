package parlor.games.api;

import parlor.protocol.Move;

import java.util.Optional;

/** A game in which a player could give a secret away in the room's chat. */
public interface GuardsChat<S, M extends Move, E extends GameEvent> extends Game<S, M, E> {
    /** Why this seat's latest holder, who may have left it, may not say this just now. */
    Optional<Sentence> chatObjection(S state, int seat, String text);
}
