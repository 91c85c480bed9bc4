package parlor.games.api;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Move;

import java.util.Optional;

/**
 * A game in which people may sit down during an unrated match. It hears of them as
 * {@link Input.Change#JOINED}.
 */
public interface SeatsLatecomers<S, M extends Move, E extends GameEvent> extends Game<S, M, E> {
    /**
     * Why the host may not give this seat to someone else just now, as when that would move a
     * secret.
     *
     * @param from the seat that a latecomer would give up for it; null for a spectator
     */
    default Optional<Sentence> handOverObjection(S state, int seat, @Nullable Integer from) {
        return Optional.empty();
    }
}
