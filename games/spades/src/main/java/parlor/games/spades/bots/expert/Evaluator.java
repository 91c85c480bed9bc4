package parlor.games.spades.bots.expert;

import parlor.games.spades.SpadesRules;
import parlor.games.spades.SpadesScoring;
import parlor.games.tricks.Seats;

import java.util.List;

/**
 * What each ending of this hand is worth to one team: in points, and for winning the game. The
 * chance of winning is a smooth guess from the scores, the bags carried and the hands still to
 * play.
 */
final class Evaluator {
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

    private static final double BAG_COST_WORTH_MINDING = 3;

    private final SpadesRules rules;
    private final int team;
    private final Side us;
    private final Side them;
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
    Evaluator(SpadesRules rules, List<Integer> scores, List<Integer> bags, int team) {
        this.rules = rules;
        this.team = team;
        us = new Side(scores.get(team), bags.get(team));
        them = new Side(scores.get(Seats.otherTeam(team)), bags.get(Seats.otherTeam(team)));
        double swing = winChance(us.plus(SWING), them) - winChance(us, them.plus(SWING));
        pointsPerWin = 1 / Math.max(LEAST_CHANCE_PER_POINT, swing / (2 * SWING));
        standingNow = standing(us, them);
    }

    int team() {
        return team;
    }

    /** What the team gains on the other in this hand, bag penalties included. */
    int points(Auction auction, int tally) {
        return after(us, team, auction, tally).score()
                - us.score()
                - (after(them, Seats.otherTeam(team), auction, tally).score() - them.score());
    }

    /** How much better the team stands in the game after this hand, on the scale of points. */
    double value(Auction auction, int tally) {
        return standing(
                        after(us, team, auction, tally),
                        after(them, Seats.otherTeam(team), auction, tally))
                - standingNow;
    }

    boolean takesBagPenalty(int side, Auction auction, int tally) {
        int carried = (side == team ? us : them).bags();
        return rules.bags()
                && carried + auction.newBags(side, tally) >= SpadesScoring.BAGS_PER_PENALTY;
    }

    boolean losesPoints(int side, Auction auction, int tally) {
        Side before = side == team ? us : them;
        return after(before, side, auction, tally).score() < before.score();
    }

    /** Whether this hand ends the game in a side's favour. */
    boolean winsGame(int side, Auction auction, int tally) {
        Side ours = after(us, team, auction, tally);
        Side theirs = after(them, Seats.otherTeam(team), auction, tally);
        return isOver(ours, theirs) && (ours.score() > theirs.score()) == (side == team);
    }

    /** By team, whether the next few bags are likely to cost it anything. */
    boolean[] mindsBags() {
        var minds = new boolean[2];
        minds[team] = minds(us);
        minds[Seats.otherTeam(team)] = minds(them);
        return minds;
    }

    private boolean minds(Side side) {
        double hands = handsLeft(us, them);
        return bagDebt(side.bags() + 2, hands) - bagDebt(side.bags(), hands)
                > 2 * BAG_COST_WORTH_MINDING;
    }

    private Side after(Side before, int side, Auction auction, int tally) {
        int bags = rules.bags() ? before.bags() + auction.newBags(side, tally) : 0;
        int penalty = SpadesScoring.BAG_PENALTY * (bags / SpadesScoring.BAGS_PER_PENALTY);
        return new Side(
                before.score() + auction.points(side, tally) - penalty,
                bags % SpadesScoring.BAGS_PER_PENALTY);
    }

    private double standing(Side ours, Side theirs) {
        return SHARE_OF_POINTS * lead(ours, theirs)
                + (1 - SHARE_OF_POINTS) * pointsPerWin * winChance(ours, theirs);
    }

    private double winChance(Side ours, Side theirs) {
        if (isOver(ours, theirs)) {
            return ours.score() > theirs.score() ? 1 : 0;
        }
        double race = Odds.chance(
                lead(ours, theirs) / (TELLING_LEAD * Math.sqrt(handsLeft(ours, theirs))));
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

    /** The penalties that a side with these bags can expect before the game ends. */
    private double bagDebt(int bags, double hands) {
        if (!rules.bags()) {
            return 0;
        }
        double expected = bags + BAGS_PER_HAND * hands;
        double spread = Math.sqrt(hands);
        double penalties = 0;
        for (int limit = SpadesScoring.BAGS_PER_PENALTY;
                limit < expected + SpadesScoring.BAGS_PER_PENALTY * 2;
                limit += SpadesScoring.BAGS_PER_PENALTY) {
            penalties += Odds.chance((expected - limit) / spread);
        }
        return SpadesScoring.BAG_PENALTY * penalties;
    }

    private double floorRisk(Side side) {
        int above = Math.max(0, side.score() - SpadesRules.FLOOR_SCORE);
        return rules.floor() ? RISK_AT_THE_FLOOR * Math.exp(-above / FLOOR_REACH) : 0;
    }
}
