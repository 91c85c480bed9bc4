package parlor.games.guesswhat.wire;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * The public view of Guess What.
 *
 * @param roundNumber from 1; after the last round, how many were played
 * @param rounds after how many the game ends; absent for no limit
 * @param attempts what each guesser starts a round with
 * @param master absent when a pack asks
 * @param question only while it is being guessed
 * @param wrongGuesses the latest few of the round being guessed, oldest first, if the room shows
 *     them
 * @param players everyone who has played, in the order they joined
 * @param teamScores by team; empty in a game without teams
 * @param lastRound until the next one begins
 * @param winners their seats, once the game is over
 * @param reviewing whether the last round has ended, and the game waits a moment for its game
 *     master to accept a guess. The phase is still that of guessing, and nobody has an attempt
 * @param pack its name, when one asks
 * @param category that of a pack's question, while it is being guessed
 * @param choices the answers to a multiple-choice question, while it is being guessed
 * @param held true while the host keeps an answer on show for longer
 */
public record GuessWhatTable(
        GuessWhatPhase phase,
        int roundNumber,
        @Nullable Integer rounds,
        int attempts,
        @Nullable Integer master,
        @Nullable String question,
        List<GuessWhatGuess> wrongGuesses,
        List<GuessWhatPlayer> players,
        List<Integer> teamScores,
        @Nullable GuessWhatRound lastRound,
        List<Integer> winners,
        boolean reviewing,
        @Nullable String pack,
        @Nullable String category,
        @Nullable List<String> choices,
        @Nullable Boolean held) {}
