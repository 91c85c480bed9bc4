package parlor.games.tricks.policy;

import parlor.games.tricks.search.Bits;

import java.util.SplittableRandom;

/**
 * How a player departs from the {@link Policy}: they choose a move with odds that grow with its
 * score, plus their lean times its {@link Position#boldness}.
 *
 * @param looseness the loss of score that makes a move e times less likely
 * @param routine the log of how much likelier a card is when a rule of thumb suggests it
 */
record Style(double looseness, double lean, double routine) {

    /** Anyone may now and then do anything, so no move rules a deal out. */
    private static final double ODD_MOVE = 0.01;

    /** Adding one of these to each score and taking the best draws a move by its odds. */
    private static final float[] GUMBEL = gumbel(4096);

    /** The chance of one of the wanted moves, once the policy has scored the options. */
    double chance(long wanted, long options, Position<?> position, Policy policy) {
        long usual = routine == 0 ? 0 : position.byRuleOfThumb();
        double most = Double.NEGATIVE_INFINITY;
        for (long rest = options; rest != 0; rest = Bits.withoutLowest(rest)) {
            most = Math.max(most, appeal(Bits.lowest(rest), usual, position, policy));
        }
        double all = 0;
        double some = 0;
        for (long rest = options; rest != 0; rest = Bits.withoutLowest(rest)) {
            double odds = Math.exp(appeal(Bits.lowest(rest), usual, position, policy) - most);
            all += odds;
            some += Bits.contains(wanted, Bits.lowest(rest)) ? odds : 0;
        }
        return (1 - ODD_MOVE) * some / all
                + ODD_MOVE / Bits.count(position.isBidding() ? position.legal() : options);
    }

    /**
     * Draws one of the scored options. The same luck favours the same move in the same trick, so
     * that two lines of play differ only where they must.
     */
    int draw(long options, Position<?> position, Policy policy, int luck) {
        int best = 0;
        long usual = routine == 0 ? 0 : position.byRuleOfThumb();
        double most = Double.NEGATIVE_INFINITY;
        int first = luck
                + 67 * position.tricksLeft()
                + (position.isBidding()
                        ? 1201 * (1 + position.turn()) + 131 * Bits.count(options)
                        : 0);
        for (long rest = options; rest != 0; rest = Bits.withoutLowest(rest)) {
            int move = Bits.lowest(rest);
            double appeal = appeal(move, usual, position, policy)
                    + GUMBEL[(first + move) & (GUMBEL.length - 1)];
            if (appeal > most) {
                most = appeal;
                best = move;
            }
        }
        return best;
    }

    private double appeal(int move, long usual, Position<?> position, Policy policy) {
        return (policy.scoreOf(move) + (lean == 0 ? 0 : lean * position.boldness(move)))
                        * (1 / looseness)
                + (Bits.contains(usual, move) ? routine : 0);
    }

    private static float[] gumbel(int count) {
        var random = new SplittableRandom(1);
        var draws = new float[count];
        for (int i = 0; i < count; i++) {
            draws[i] = (float) -StrictMath.log(-StrictMath.log(random.nextDouble()));
        }
        return draws;
    }
}
