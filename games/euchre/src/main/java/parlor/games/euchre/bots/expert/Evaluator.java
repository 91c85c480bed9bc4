package parlor.games.euchre.bots.expert;

import parlor.games.euchre.EuchreEvent.Ending;
import parlor.games.tricks.Seats;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * What the end of this hand means for one team's chance of winning the game. That chance is
 * stretched to the scale of points, so that early in a game the two are nearly the same.
 */
final class Evaluator {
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

    private final int team;
    private final boolean dealing;
    private final int ourNeed;
    private final int theirNeed;

    /** By the points that the dealer's side and the other need; NaN until worked out. */
    private final double[][] dealerWins;

    private final double scale;
    private final double offset;

    Evaluator(HandSetup setup, int team) {
        this.team = team;
        dealing = Seats.teamOf(setup.dealer()) == team;
        ourNeed = Math.max(1, setup.pointsToWin(team));
        theirNeed = Math.max(1, setup.pointsToWin(Seats.otherTeam(team)));
        int size = Math.max(ourNeed, theirNeed) + 1;
        dealerWins = new double[size][size];
        Arrays.stream(dealerWins).forEach(row -> Arrays.fill(row, Double.NaN));
        scale = spread(points -> points) / spread(this::winChanceAfter);
        offset = mean(points -> points) - scale * mean(this::winChanceAfter);
    }

    double valueOf(Result result) {
        double winChance = result.ending() == Ending.FARMERS_HAND
                ? mean(this::winChanceAfter)
                : winChanceAfter(result.pointsFor(team));
        return offset + scale * winChance + PER_TRICK_OF_LEAD * result.trickLeadFor(team);
    }

    /** Once the team has gained these points, or lost them, and the deal has moved on. */
    private double winChanceAfter(int points) {
        int ours = ourNeed - Math.max(0, points);
        int theirs = theirNeed - Math.max(0, -points);
        return dealing ? 1 - dealerWins(theirs, ours) : dealerWins(ours, theirs);
    }

    private double dealerWins(int dealersNeed, int othersNeed) {
        if (dealersNeed <= 0 || othersNeed <= 0) {
            return dealersNeed <= 0 ? 1 : 0;
        }
        if (Double.isNaN(dealerWins[dealersNeed][othersNeed])) {
            double loses = 0;
            for (Swing swing : SWINGS) {
                loses += swing.chance()
                        * dealerWins(
                                othersNeed - Math.max(0, -swing.points()),
                                dealersNeed - Math.max(0, swing.points()));
            }
            dealerWins[dealersNeed][othersNeed] = 1 - loses;
        }
        return dealerWins[dealersNeed][othersNeed];
    }

    /** Over the team's gains on an average hand. */
    private double mean(IntToDoubleFunction figure) {
        return SWINGS.stream()
                .mapToDouble(swing -> swing.chance()
                        * figure.applyAsDouble(dealing ? swing.points() : -swing.points()))
                .sum();
    }

    private double spread(IntToDoubleFunction figure) {
        double mean = mean(figure);
        return Math.sqrt(mean(points -> Math.pow(figure.applyAsDouble(points) - mean, 2)));
    }
}
