package parlor.games.api;

/**
 * How one seat did in a finished match.
 *
 * @param ranked false keeps the result off the leaderboard, though not out of history
 * @param quit whether its player stopped before the end
 */
public record Standing(int seat, int score, boolean won, boolean ranked, boolean quit) {
    public Standing(int seat, int score, boolean won) {
        this(seat, score, won, true);
    }

    public Standing(int seat, int score, boolean won, boolean ranked) {
        this(seat, score, won, ranked, false);
    }
}
