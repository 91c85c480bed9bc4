package parlor.games.api;

import parlor.protocol.TextRule;

import java.util.List;
import java.util.Optional;

/** A game's answer to an input. A player's mistake is a value; an exception means a bug. */
public sealed interface Decision<E> {
    /** The input stands, and these things follow from it, in order. */
    record Accepted<E>(List<E> events) implements Decision<E> {}

    /** The move is against the rules. The reason goes to that seat alone. */
    record Refused<E>(Sentence reason) implements Decision<E> {
        public String code() {
            return reason.key();
        }

        public String message() {
            return reason.english();
        }
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    static <E> Decision<E> accept(E... events) {
        return new Accepted<>(List.of(events));
    }

    static <E> Decision<E> accept(List<E> events) {
        return new Accepted<>(List.copyOf(events));
    }

    /** Takes the parts of a {@link Sentence} that names the rule. */
    static <E> Refused<E> refuse(String code, String pattern, Object... arguments) {
        return new Refused<>(Sentence.of(code, pattern, arguments));
    }

    static <E> Refused<E> notYourTurn() {
        return refuse("not_your_turn", "It is not your turn.");
    }

    static <E> Refused<E> gameOver() {
        return refuse("game_over", "The game is over.");
    }

    /** For a move of a kind that is not being asked for. The message says what is. */
    static <E> Refused<E> wrongMove(String message) {
        return refuse("wrong_move", message);
    }

    /**
     * Refuses typed text that is blank, too long or has a forbidden character.
     *
     * @param what names the text at the start of a sentence, such as "A word"
     * @param maxLength in code points
     */
    static <E> Optional<Refused<E>> badText(String what, String text, int maxLength) {
        return TextRule.fault(what, text, maxLength).map(fault -> refuse(TextRule.CODE, fault));
    }
}
