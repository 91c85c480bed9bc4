package parlor.games.spades.bots.expert;

/** Turns log-odds into a probability. */
final class Odds {
    private Odds() {}

    static double chance(double logOdds) {
        return 1 / (1 + Math.exp(-logOdds));
    }
}
