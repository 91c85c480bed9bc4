package parlor.server.standings;

import java.util.List;

/**
 * A belief about someone's strength, by the Plackett-Luce update of Weng and Lin, "A Bayesian
 * Approximation Method for Online Ranking" (JMLR, 2011), with OpenSkill's constants. For two sides
 * it is their Bradley-Terry update.
 *
 * @param mu the likeliest strength
 * @param sigma the doubt about it
 */
record Skill(double mu, double sigma) {
    static final Skill UNKNOWN = new Skill(25, 25.0 / 3);
    static final int FIRST_RATING = 1000;

    /** How much one performance strays from true strength. */
    private static final double BETA = 25.0 / 6;

    /** Doubt added before each game, so that a veteran's rating can still move. */
    private static final double DRIFT = 25.0 / 300;

    private static final double LEAST_VARIANCE_KEPT = 0.0001;
    private static final int POINTS_PER_UNIT = 40;

    /** The players of one side of a match, and its place from 1. */
    record Side(int place, List<Skill> players) {
        private Side drifted() {
            return new Side(
                    place, players.stream().map(skill -> skill.drifted()).toList());
        }

        private double variance() {
            return players.stream()
                    .mapToDouble(skill -> skill.sigma * skill.sigma)
                    .sum();
        }

        private double weight(double spread) {
            return Math.exp(players.stream().mapToDouble(Skill::mu).sum() / spread);
        }
    }

    /** The figure that people see: a strength that they almost surely have. */
    int rating() {
        return (int) Math.round(FIRST_RATING + POINTS_PER_UNIT * (mu - 3 * sigma));
    }

    /** This player's skill after a game. Doubt never grows, so a win never costs points. */
    Skill afterGame(List<Side> sides, int ownSide) {
        Skill next = drifted().updated(sides.stream().map(Side::drifted).toList(), ownSide);
        return new Skill(next.mu, Math.min(sigma, next.sigma));
    }

    /** The published update. {@code ownSide} is the position of the side that this player is on. */
    Skill updated(List<Side> sides, int ownSide) {
        Side own = sides.get(ownSide);
        double spread = Math.sqrt(sides.stream()
                .mapToDouble(side -> side.variance() + BETA * BETA)
                .sum());
        double surprise = 0;
        double information = 0;
        for (int i = 0; i < sides.size(); i++) {
            int place = sides.get(i).place();
            if (place <= own.place()) {
                // Each place is a contest among the sides that have not taken a better one.
                double chance = own.weight(spread)
                        / sides.stream()
                                .filter(side -> side.place() >= place)
                                .mapToDouble(side -> side.weight(spread))
                                .sum();
                long tied = sides.stream().filter(side -> side.place() == place).count();
                surprise += ((i == ownSide ? 1 : 0) - chance) / tied;
                information += chance * (1 - chance) / tied;
            }
        }
        double share = sigma * sigma / spread;
        double damping = Math.sqrt(own.variance()) / spread;
        double learned = damping * share / spread * information;
        return new Skill(
                mu + share * surprise,
                sigma * Math.sqrt(Math.max(1 - learned, LEAST_VARIANCE_KEPT)));
    }

    private Skill drifted() {
        return new Skill(mu, Math.hypot(sigma, DRIFT));
    }
}
