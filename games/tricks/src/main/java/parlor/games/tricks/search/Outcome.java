package parlor.games.tricks.search;

import parlor.games.api.Sentence;
import parlor.protocol.Move;

import java.util.function.Predicate;

/**
 * Something that may happen in a hand, as {@link Advice.Chance} words it.
 *
 * @param welcome whether the mover wants it
 * @param suits the moves of which it makes sense to say this
 */
public record Outcome<E>(
        Sentence clause, boolean welcome, Predicate<E> happened, Predicate<Move> suits) {

    /** Takes the key and the clause of a {@link Sentence}. */
    public static <E> Outcome<E> of(
            String key, String clause, boolean welcome, Predicate<E> happened) {
        return new Outcome<>(Sentence.of(key, clause), welcome, happened, move -> true);
    }
}
