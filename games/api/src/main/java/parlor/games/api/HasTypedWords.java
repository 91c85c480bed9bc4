package parlor.games.api;

import parlor.protocol.Move;

import java.util.List;

/**
 * A game in which players type words that others see. Without this, the server puts every text in a
 * move through the table's word filter, and a report has only the chat as evidence.
 */
public interface HasTypedWords<S, M extends Move, E extends GameEvent> extends Game<S, M, E> {
    /** How the server treats the texts in a move. */
    enum Use {
        /**
         * Whatever the player likes, such as a caption. It is filtered, and someone who is muted
         * cannot make the move.
         */
        SPEECH,
        /**
         * What the game cannot be played without, such as a guess. It is filtered, and always for
         * someone who is muted.
         */
        ANSWER,
        /** Words that others would see anyway, such as the right answer. They are never refused. */
        KNOWN
    }

    /**
     * Something that a seat typed.
     *
     * @param anonymous whether it is still a secret who did
     */
    record Typed(int seat, String text, boolean anonymous) {}

    /** The move has not been judged yet, and may be refused afterwards. */
    Use useOf(S state, M move);

    /**
     * All that somebody besides its author has been shown in this match, oldest first. It is the
     * evidence for reports, so it must hold no secret answer.
     */
    List<Typed> typed(S state);
}
