package parlor.games.api;

import parlor.protocol.Move;

import java.util.List;
import java.util.Optional;

/**
 * The rules of one game, as pure functions. A game decides each input into events, and folds events
 * into state. Only events are stored, so they hold outcomes (the cards dealt, the points scored),
 * and a stored match replays unchanged after a fix to a shuffle or a rule.
 *
 * <p>One instance serves every table, on several threads, and is found by
 * {@link java.util.ServiceLoader}. What only some games do is in further interfaces, such as
 * {@link ListsLegalMoves}.
 *
 * @param <S> the whole state of a match, secrets included; immutable
 * @param <M> the game's moves
 * @param <E> the game's events
 */
public interface Game<S, M extends Move, E extends GameEvent> {
    /** Rises when a game can be written that an earlier server could not run. */
    int API_VERSION = 6;

    /** The game's id, seats, options, moves and events. */
    GameSpec spec();

    /**
     * The state before any event. The first input is {@link Input.Start}, and no view is asked for
     * until then.
     */
    S initial(Options options);

    /**
     * What an input leads to. Only a move may be refused: accept any other input that means
     * nothing, with no events.
     */
    Decision<E> decide(S state, Input<M> input, Context context);

    /** Folds in an event, without judging it again. */
    S apply(S state, E event);

    /** What the match is waiting for; empty once it is over. */
    Optional<Question> question(S state);

    /**
     * What everyone is sent, as {@code table}. Build it up from public facts; never filter it down
     * from the state.
     */
    Record table(S state);

    /**
     * What one seat alone is sent, as {@code you}. A game with no secrets can leave this as it is.
     */
    default Record seat(S state, int seat) {
        record NoSecrets() {}
        return new NoSecrets();
    }

    /** How the match came out; empty until it is over. */
    Optional<Result> result(S state);

    /** Whether the match is waiting for this seat. */
    default boolean isAsked(S state, int seat) {
        return question(state)
                .filter(question -> question.seats().contains(seat))
                .isPresent();
    }

    /** The state after these further events. */
    default S applyAll(S state, List<? extends GameEvent> events) {
        S now = state;
        for (GameEvent event : events) {
            // Stored events are read back only as the kinds that this game's spec names.
            @SuppressWarnings("unchecked")
            E own = (E) event;
            now = apply(now, own);
        }
        return now;
    }
}
