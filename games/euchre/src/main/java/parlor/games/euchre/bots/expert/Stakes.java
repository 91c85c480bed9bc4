package parlor.games.euchre.bots.expert;

import parlor.games.euchre.EuchreRules;
import parlor.games.euchre.EuchreScoring;
import parlor.games.euchre.wire.EuchreOutcome;
import parlor.games.tricks.Seats;

import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * The score that a hand is played at, and what each ending then means for the chance of winning the
 * game. That chance is stretched to the scale of points, so that early in a game the two are nearly
 * the same.
 */
final class Stakes {

    /** What the dealer's side gains on a hand, and how often, between good players. */
    private record Swing(int points, double chance) {}

    private static final List<Swing> SWINGS = List.of(
            new Swing(4, 0.055),
            new Swing(2, 0.145),
            new Swing(1, 0.47),
            new Swing(-1, 0.165),
            new Swing(-2, 0.15),
            new Swing(-4, 0.015));

    /** Far too little to risk a point for, but it keeps the play sensible in a decided hand. */
    private static final double PER_TRICK_OF_LEAD = 0.005;

    /** A side that needs more points than this is treated as needing just so many. */
    private static final int MOST_NEEDED = 20;

    /** By the points that the dealer's side and the other need. */
    private static final double[][] DEALER_WINS = dealerWins();

    final EuchreRules rules;
    final int dealer;

    private final int[] needs;
    private final double scale;
    private final double offset;

    Stakes(EuchreRules rules, int dealer, List<Integer> scores) {
        this.rules = rules;
        this.dealer = dealer;
        needs = scores.stream()
                .mapToInt(score -> Math.max(1, Math.min(MOST_NEEDED, rules.target() - score)))
                .toArray();
        scale = spread(points -> points) / spread(this::winChanceAfter);
        offset = mean(points -> points) - scale * mean(this::winChanceAfter);
    }

    /** The points that a team is short of the game. */
    int needs(int team) {
        return needs[team];
    }

    /** Going alone gains nothing once a march would win the game anyway. */
    boolean aloneCanGain(int seat) {
        return needs(Seats.teamOf(seat)) > EuchreScoring.MARCH;
    }

    double value(int team, Ending ending) {
        int dealers = Seats.teamOf(dealer);
        double winChance = ending.outcome() == EuchreOutcome.FARMERS_HAND
                ? mean(this::winChanceAfter)
                : winChanceAfter(ending.pointsFor(dealers));
        return (team == dealers ? 1 : -1) * (offset + scale * winChance)
                + PER_TRICK_OF_LEAD * ending.trickLeadFor(team);
    }

    /** For the dealer's side, once it has gained these points or lost them. The deal moves on. */
    private double winChanceAfter(int points) {
        int dealers = Seats.teamOf(dealer);
        return 1
                - dealerWins(
                        DEALER_WINS,
                        needs(Seats.otherTeam(dealers)) - Math.max(0, -points),
                        needs(dealers) - Math.max(0, points));
    }

    private static double dealerWins(double[][] known, int dealersNeed, int othersNeed) {
        if (dealersNeed <= 0 || othersNeed <= 0) {
            return dealersNeed <= 0 ? 1 : 0;
        }
        return known[dealersNeed][othersNeed];
    }

    private static double[][] dealerWins() {
        var wins = new double[MOST_NEEDED + 1][MOST_NEEDED + 1];
        for (int both = 2; both <= 2 * MOST_NEEDED; both++) {
            for (int need = Math.max(1, both - MOST_NEEDED);
                    need < both && need <= MOST_NEEDED;
                    need++) {
                int dealers = need;
                int others = both - need;
                wins[dealers][others] = 1
                        - mean(points -> dealerWins(
                                wins,
                                others - Math.max(0, -points),
                                dealers - Math.max(0, points)));
            }
        }
        return wins;
    }

    /** Over the dealer's gains on an average hand. */
    private static double mean(IntToDoubleFunction figure) {
        double mean = 0;
        for (Swing swing : SWINGS) {
            mean += swing.chance() * figure.applyAsDouble(swing.points());
        }
        return mean;
    }

    private static double spread(IntToDoubleFunction figure) {
        double mean = mean(figure);
        return Math.sqrt(mean(points -> Math.pow(figure.applyAsDouble(points) - mean, 2)));
    }
}
