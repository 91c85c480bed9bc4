package parlor.server.standings;

import parlor.protocol.http.Outcome;

/**
 * What one finished match means for one person's totals.
 *
 * @param standard whether it was played in a way that the game lets count toward records
 * @param ranked whether it counts toward the leaderboard's measure
 */
public record Result(String user, int score, Outcome outcome, boolean standard, boolean ranked) {
    public boolean won() {
        return outcome == Outcome.WON;
    }

    /** The same, kept off the leaderboard. */
    Result unranked() {
        return new Result(user, score, outcome, standard, false);
    }
}
