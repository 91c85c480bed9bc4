package parlor.games.hearts.bots.expert;

import parlor.games.hearts.HeartsRules;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The score that a hand is played at, and what each ending is then worth to one seat. */
final class Stakes {

    /** The others' points count for less than one's own, as no one of them need be the rival. */
    private static final double SHARE_OF_OTHERS = 0.5;

    /**
     * The rest of the value is the hand's own, so that a game as good as decided is played well.
     */
    private static final double SHARE_OF_PLACE = 0.3;

    /** The lead that makes finishing ahead of one seat 73% likely with one hand to go. */
    private static final double TELLING_LEAD = 6.5;

    private static final double LEAST_PLACES_PER_POINT = 0.004;

    private final HeartsRules rules;
    private final int seat;
    private final int[] scores;
    private final double standingNow;
    private final double pointsPerPlace;

    Stakes(HeartsRules rules, int seat, List<Integer> scores) {
        this.rules = rules;
        this.seat = seat;
        this.scores = scores.stream().mapToInt(Integer::intValue).toArray();
        standingNow = standing(this.scores, false);
        int swing = HeartsRules.QUEEN_POINTS;
        double slope = (standingWith(-swing) - standingWith(swing)) / (2 * swing);
        pointsPerPlace = 1 / Math.max(LEAST_PLACES_PER_POINT, slope);
    }

    /** The points that a seat saves on an even share, with a moon priced for all that it does. */
    static double handValue(int seat, Ending ending, HeartsRules rules) {
        int players = rules.players();
        // Subtracting 26 from one seat is the same race as adding it to the rest.
        int shift = ending.shooter() >= 0 && rules.moonSubtracts() ? HeartsRules.MOON : 0;
        double all = 0;
        for (int each = 0; each < players; each++) {
            all += ending.points(each, rules) + shift;
        }
        double par = (double) (HeartsRules.MOON + (ending.jack() < 0 ? 0 : HeartsRules.JACK_POINTS))
                / players;
        double own = ending.points(seat, rules) + shift;
        double others = (all - own) / (players - 1);
        return (par - own + SHARE_OF_OTHERS * (others - par))
                / (1 + SHARE_OF_OTHERS / (players - 1));
    }

    /** What the seat gains on the table's average. */
    double points(Ending ending) {
        return IntStream.range(0, scores.length)
                        .map(each -> ending.points(each, rules))
                        .average()
                        .orElseThrow()
                - ending.points(seat, rules);
    }

    double value(Ending ending) {
        return (1 - SHARE_OF_PLACE) * handValue(seat, ending, rules)
                + SHARE_OF_PLACE * pointsPerPlace * (standing(after(ending), true) - standingNow);
    }

    boolean endsGame(Ending ending) {
        return isOver(after(ending));
    }

    boolean winsGame(Ending ending) {
        int[] after = after(ending);
        return isOver(after) && after[seat] == Arrays.stream(after).min().orElseThrow();
    }

    private int[] after(Ending ending) {
        var after = new int[scores.length];
        Arrays.setAll(after, each -> scores[each] + ending.points(each, rules));
        return after;
    }

    private double standingWith(int points) {
        int[] changed = scores.clone();
        changed[seat] += points;
        return standing(changed, false);
    }

    /** Half is the chance of winning, and half the share of the others that it will beat. */
    private double standing(int[] totals, boolean mayBeOver) {
        int most = Integer.MIN_VALUE;
        for (int total : totals) {
            most = Math.max(most, total);
        }
        double handsLeft =
                Math.max(1, (rules.target() - most) * totals.length / (1.4 * HeartsRules.MOON));
        double telling = mayBeOver && most >= rules.target() && isOver(totals)
                ? 0.1
                : TELLING_LEAD * Math.sqrt(handsLeft);
        double oddsAgainst = 0;
        double beaten = 0;
        for (int other = 0; other < totals.length; other++) {
            double odds = other == seat
                    ? 0
                    : Math.exp(Math.min(50, (totals[seat] - totals[other]) / telling));
            oddsAgainst += odds;
            beaten += other == seat ? 0 : 1 / (1 + odds);
        }
        return (1 / (1 + oddsAgainst) + beaten / (totals.length - 1)) / 2;
    }

    private boolean isOver(int[] totals) {
        int[] sorted = totals.clone();
        Arrays.sort(sorted);
        return sorted[sorted.length - 1] >= rules.target() && sorted[0] < sorted[1];
    }
}
