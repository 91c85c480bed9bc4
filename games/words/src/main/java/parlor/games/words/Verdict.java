package parlor.games.words;

import java.util.List;

/** How a typed guess compares with a question's answers. */
public enum Verdict {
    /** It differs from an answer only in how people type. */
    RIGHT,
    /** It is a slip of spelling, a plural, or some whole words away from an answer. */
    CLOSE,
    WRONG;

    /** The best verdict that any of the answers gives. */
    public static Verdict of(String guess, List<String> answers) {
        Phrase guessed = Phrase.of(guess);
        List<Phrase> sought = answers.stream().map(Phrase::of).toList();
        if (sought.stream().anyMatch(guessed::canMean)) {
            return RIGHT;
        }
        return new NearMiss(guessed).isCloseToAny(sought) ? CLOSE : WRONG;
    }
}
