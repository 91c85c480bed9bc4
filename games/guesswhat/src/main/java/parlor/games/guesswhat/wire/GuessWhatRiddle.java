package parlor.games.guesswhat.wire;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * A question with all its right answers, as they were typed.
 *
 * @param category if it is from a pack
 * @param choices in the order shown, if it is a multiple-choice question
 */
public record GuessWhatRiddle(
        String question,
        String answer,
        List<String> alsoAccepted,
        @Nullable String category,
        @Nullable List<String> choices) {
    /** One that a player asked. */
    public static GuessWhatRiddle typed(String question, String answer, List<String> alsoAccepted) {
        return new GuessWhatRiddle(question, answer, alsoAccepted, null, null);
    }
}
