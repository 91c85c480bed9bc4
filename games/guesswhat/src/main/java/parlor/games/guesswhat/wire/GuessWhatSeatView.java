package parlor.games.guesswhat.wire;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * What one Guess What player alone may know.
 *
 * @param riddle for the game master, once it is set
 * @param wrongGuesses this seat's own in this round, oldest first
 * @param closeGuesses this seat's own in this round, oldest first
 * @param freeCloseGuesses how many more close guesses would cost this seat no attempt
 * @param acceptable the guesses that this seat, as their round's game master, may accept now,
 *     oldest first
 * @param choice this seat's answer to the multiple-choice question in play
 */
public record GuessWhatSeatView(
        @Nullable GuessWhatRiddle riddle,
        List<String> wrongGuesses,
        List<String> closeGuesses,
        int freeCloseGuesses,
        List<GuessWhatMiss> acceptable,
        @Nullable String choice) {}
