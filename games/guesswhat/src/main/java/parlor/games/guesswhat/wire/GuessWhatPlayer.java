package parlor.games.guesswhat.wire;

import org.jspecify.annotations.Nullable;

/**
 * One line of the scoreboard.
 *
 * @param team 0 or 1; absent in a game without teams
 * @param attemptsLeft 0 for the game master, and for everyone between rounds
 * @param left whether they have given up the seat, which keeps its score for their return
 */
public record GuessWhatPlayer(
        int seat, @Nullable Integer team, int score, int attemptsLeft, boolean left) {}
