package parlor.games.spades.bots.expert;

import parlor.games.spades.SpadesRules;
import parlor.games.spades.SpadesScoring;
import parlor.games.tricks.Seats;

import java.util.Arrays;
import java.util.List;

/**
 * The score that a hand is played at, and what each ending is then worth: in points, and for
 * winning the game. The chance of winning is a smooth guess from the scores, the bags carried and
 * the hands still to play.
 */
final class Stakes {

    /** What the leading side gains in a usual hand. */
    private static final double POINTS_PER_HAND = 55;

    private static final double BAGS_PER_HAND = 1.3;

    /** The lead that makes a win 73% likely with one hand to go. */
    private static final double TELLING_LEAD = 52;

    /** The chance of falling through the floor shrinks by e with every so many points above it. */
    private static final double FLOOR_REACH = 70;

    private static final double RISK_AT_THE_FLOOR = 0.3;

    /** Points keep a share of the value, so that a game as good as decided is still played well. */
    private static final double SHARE_OF_POINTS = 0.12;

    /** A typical hand's swing, over which winning chances are converted back to points. */
    private static final int SWING = 80;

    private static final double LEAST_CHANCE_PER_POINT = 0.0008;

    /** Each grade of {@link #bagCost} is this many points a bag. */
    private static final double COST_PER_GRADE = 4;

    final SpadesRules rules;

    private final Side[] sides;
    private final int[] bagCosts;
    private final double standingNow;

    /** How many points a certain win is worth. */
    private final double pointsPerWin;

    /** A team's line on the score sheet. */
    private record Side(int score, int bags) {
        Side plus(int points) {
            return new Side(score + points, bags);
        }
    }

    /** The scores and bags are those carried into the hand, by team. */
    Stakes(SpadesRules rules, List<Integer> scores, List<Integer> bags) {
        this.rules = rules;
        sides = new Side[] {
            new Side(scores.get(0), bags.get(0)), new Side(scores.get(1), bags.get(1))
        };
        double swing = winChance(sides[0].plus(SWING), sides[1])
                - winChance(sides[0], sides[1].plus(SWING));
        pointsPerWin = 1 / Math.max(LEAST_CHANCE_PER_POINT, swing / (2 * SWING));
        standingNow = standing(sides[0], sides[1]);
        double hands = handsLeft(sides[0], sides[1]) - 1;
        bagCosts = Arrays.stream(sides)
                .mapToInt(side -> (int)
                        Math.round((bagDebt(side.bags() + 2, hands) - bagDebt(side.bags(), hands))
                                / 2
                                / COST_PER_GRADE))
                .toArray();
    }

    int score(int team) {
        return sides[team].score();
    }

    int bags(int team) {
        return sides[team].bags();
    }

    /** How much a team's next bags are likely to cost it, from 0 for nothing. */
    int bagCost(int team) {
        return bagCosts[team];
    }

    /** What a team gains on the other in this hand, bag penalties included. */
    int points(int team, Ending ending) {
        return gain(team, ending) - gain(Seats.otherTeam(team), ending);
    }

    int gain(int team, Ending ending) {
        return after(team, ending).score() - score(team);
    }

    /** How much better a team stands in the game after this hand, on the scale of points. */
    double value(int team, Ending ending) {
        return (team == 0 ? 1 : -1) * (standing(after(0, ending), after(1, ending)) - standingNow);
    }

    boolean takesBagPenalty(int team, Ending ending) {
        return rules.bags() && bags(team) + ending.newBags(team) >= SpadesScoring.BAGS_PER_PENALTY;
    }

    /** Whether this hand ends the game in a team's favour. */
    boolean winsGame(int team, Ending ending) {
        Side ours = after(team, ending);
        Side theirs = after(Seats.otherTeam(team), ending);
        return isOver(ours, theirs) && ours.score() > theirs.score();
    }

    private Side after(int team, Ending ending) {
        int bags = rules.bags() ? bags(team) + ending.newBags(team) : 0;
        int penalty = SpadesScoring.BAG_PENALTY * (bags / SpadesScoring.BAGS_PER_PENALTY);
        return new Side(
                score(team) + ending.points(team) - penalty, bags % SpadesScoring.BAGS_PER_PENALTY);
    }

    private double standing(Side ours, Side theirs) {
        double lead = lead(ours, theirs);
        return SHARE_OF_POINTS * lead
                + (1 - SHARE_OF_POINTS) * pointsPerWin * winChance(ours, theirs, lead);
    }

    private double winChance(Side ours, Side theirs) {
        return winChance(ours, theirs, lead(ours, theirs));
    }

    private double winChance(Side ours, Side theirs, double lead) {
        if (isOver(ours, theirs)) {
            return ours.score() > theirs.score() ? 1 : 0;
        }
        double race = chance(lead / (TELLING_LEAD * Math.sqrt(handsLeft(ours, theirs))));
        return race * (1 - floorRisk(ours)) + (1 - race) * floorRisk(theirs);
    }

    private boolean isOver(Side ours, Side theirs) {
        return ours.score() != theirs.score() && rules.endsGame(ours.score(), theirs.score());
    }

    /** The lead, less what each side's bags will cost it. */
    private double lead(Side ours, Side theirs) {
        double lead = ours.score() - theirs.score();
        if (isOver(ours, theirs)) {
            return lead;
        }
        double hands = handsLeft(ours, theirs);
        return lead - bagDebt(ours.bags(), hands) + bagDebt(theirs.bags(), hands);
    }

    private double handsLeft(Side ours, Side theirs) {
        int toGo = rules.target() - Math.max(ours.score(), theirs.score());
        return Math.max(1, 0.5 + toGo / POINTS_PER_HAND);
    }

    /** The penalties that a side with these bags can expect in so many more hands. */
    private double bagDebt(int bags, double hands) {
        if (!rules.bags()) {
            return 0;
        }
        double expected = bags + BAGS_PER_HAND * hands;
        double spread = Math.sqrt(Math.max(hands, 0.25));
        double penalties = 0;
        for (int limit = SpadesScoring.BAGS_PER_PENALTY;
                limit < expected + SpadesScoring.BAGS_PER_PENALTY * 2;
                limit += SpadesScoring.BAGS_PER_PENALTY) {
            penalties += chance((expected - limit) / spread);
        }
        return SpadesScoring.BAG_PENALTY * penalties;
    }

    private double floorRisk(Side side) {
        int above = Math.max(0, side.score() - SpadesRules.FLOOR_SCORE);
        return rules.floor() ? RISK_AT_THE_FLOOR * Math.exp(-above / FLOOR_REACH) : 0;
    }

    private static double chance(double logOdds) {
        return 1 / (1 + Math.exp(-logOdds));
    }
}
