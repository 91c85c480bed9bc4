package parlor.games.api;

import java.util.Optional;
import java.util.OptionalInt;

/** A game that judges its options as a whole, beyond the range of each. */
public interface ChecksOptions {
    /** Why no match can be played with these options. */
    default Optional<Sentence> objection(Options options) {
        return Optional.empty();
    }

    /** How many must sit down under these options, if not as many as the spec says. */
    default OptionalInt minPlayers(Options options) {
        return OptionalInt.empty();
    }

    /** How many seats the table has, all to be filled, in a game whose options say so. */
    default OptionalInt seats(Options options) {
        return OptionalInt.empty();
    }

    /** Whether a match with these options is enough of a contest to be rated. */
    default boolean allowsRating(Options options) {
        return true;
    }
}
