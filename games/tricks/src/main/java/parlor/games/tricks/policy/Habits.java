package parlor.games.tricks.policy;

import parlor.games.tricks.search.Bits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What the finished hands of this match show about one seat. With all cards open, each of its
 * choices is evidence for some {@link Style}s over others, in the bidding and in the play.
 */
final class Habits {

    private static final double[] LOOSENESSES = {0.15, 0.25, 0.4, 0.65, 1, 1.6, 2.6, 4.2, 7, 12};
    private static final double[] LEANS = {-4, -2, -1, 0, 1, 2, 4};
    private static final double[] ROUTINES = {0, 0.75, 1.5, 2.5, 4};
    private static final double[] NONE = {0};

    /** A stranger is taken for a fair player, within about a factor of two. */
    private static final double USUAL_LOOSENESS = 0.8;

    private static final double LOOSENESS_SPREAD = 0.7;
    private static final double LEAN_SPREAD = 1;
    private static final double ROUTINE_SPREAD = 2.5;

    private static final int LOWEST = 0;
    private static final int HIGHEST = 1;
    private static final int BETWEEN = 2;

    private final Estimate bids = new Estimate(LEANS, NONE);
    private final Estimate cards;

    /** How often it played which of some equal cards, when following and when leading. */
    private final double[][] picks = {{2, 2, 1}, {2, 2, 1}};

    Habits(boolean rulesOfThumb) {
        cards = new Estimate(NONE, rulesOfThumb ? ROUTINES : NONE);
    }

    /** Notes a move that the seat on turn is about to make. */
    void observe(Position<?> position, long wanted, Policy policy) {
        long options = position.options();
        long equals = position.isBidding() ? wanted : position.equalsOf(Bits.lowest(wanted));
        if (Bits.count(options) > 1) {
            (position.isBidding() ? bids : cards).observe(equals, options, position, policy);
        }
        if (equals != wanted) {
            picks[Features.flag(position.isLeading())][pick(equals, wanted)]++;
        }
    }

    Style style(boolean bidding) {
        return (bidding ? bids : cards).style();
    }

    /** The chance that it plays this one of some equal cards. */
    double share(long equals, long card, boolean leading) {
        if (equals == card) {
            return 1;
        }
        double[] counts = picks[Features.flag(leading)];
        int between = Bits.count(equals) - 2;
        int pick = pick(equals, card);
        double all = counts[LOWEST] + counts[HIGHEST] + (between == 0 ? 0 : counts[BETWEEN]);
        return counts[pick] / all / (pick == BETWEEN ? between : 1);
    }

    private static int pick(long equals, long card) {
        if (Long.lowestOneBit(equals) == card) {
            return LOWEST;
        }
        return Long.highestOneBit(equals) == card ? HIGHEST : BETWEEN;
    }

    /** Bayes' rule over a grid of styles. */
    private static final class Estimate {
        private final List<Style> styles = new ArrayList<>();
        private final double[] logOdds;

        Estimate(double[] leans, double[] routines) {
            for (double looseness : LOOSENESSES) {
                for (double lean : leans) {
                    for (double routine : routines) {
                        styles.add(new Style(looseness, lean, routine));
                    }
                }
            }
            logOdds = styles.stream()
                    .mapToDouble(style -> -(Math.pow(
                                            Math.log(style.looseness() / USUAL_LOOSENESS)
                                                    / LOOSENESS_SPREAD,
                                            2)
                                    + Math.pow(style.lean() / LEAN_SPREAD, 2)
                                    + Math.pow(style.routine() / ROUTINE_SPREAD, 2))
                            / 2)
                    .toArray();
        }

        void observe(long wanted, long options, Position<?> position, Policy policy) {
            for (int i = 0; i < logOdds.length; i++) {
                logOdds[i] += Math.log(styles.get(i).chance(wanted, options, position, policy));
            }
        }

        Style style() {
            double most = Arrays.stream(logOdds).max().orElseThrow();
            double all = 0;
            double logLooseness = 0;
            double lean = 0;
            double routine = 0;
            for (int i = 0; i < logOdds.length; i++) {
                double odds = Math.exp(logOdds[i] - most);
                all += odds;
                logLooseness += odds * Math.log(styles.get(i).looseness());
                lean += odds * styles.get(i).lean();
                routine += odds * styles.get(i).routine();
            }
            return new Style(Math.exp(logLooseness / all), lean / all, routine / all);
        }
    }
}
