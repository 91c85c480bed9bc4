package parlor.server.standings;

import parlor.protocol.http.Outcome;

/**
 * What one finished match means for one person's totals.
 *
 * @param standard whether it was played in a way that the game lets count toward records
 * @param ranked whether it counts toward the leaderboard's measure
 * @param side the same for those who won or lost together
 * @param place the side's, from 1
 */
public record PlayerResult(
        String user,
        int score,
        Outcome outcome,
        boolean standard,
        boolean ranked,
        int side,
        int place) {
    /** One that counts toward no record and no board. */
    public static PlayerResult uncounted(String user, int score, Outcome outcome) {
        return new PlayerResult(user, score, outcome, false, false, 0, 0);
    }

    public boolean won() {
        return outcome == Outcome.WON;
    }

    /** The same, kept off the leaderboard. */
    PlayerResult unranked() {
        return new PlayerResult(user, score, outcome, standard, false, side, place);
    }
}
