package parlor.games.euchre.bots.expert;

/**
 * A slate on which {@link Habit}s add up for the options of one choice. Each option, whether card
 * or bid, is one bit. The slate is wiped and used again, as a search makes thousands of choices.
 */
class Appeal {
    private final double[] scores = new double[Long.SIZE];
    private long options;
    private int column;

    /** Begins a choice, for a player whose weights are in this column. */
    void begin(long options, int column) {
        this.options = options;
        this.column = column;
        for (long rest = options; rest != 0; rest = Bits.withoutLowest(rest)) {
            scores[Long.numberOfTrailingZeros(rest)] = 0;
        }
    }

    /** The habit applies to those of these cards that are options. */
    final void add(Habit habit, long cards) {
        for (long rest = cards & options; rest != 0; rest = Bits.withoutLowest(rest)) {
            add(habit, column, Bits.lowest(rest), 1);
        }
    }

    final void addIf(boolean applies, Habit habit, long cards) {
        if (applies) {
            add(habit, cards);
        }
    }

    /** The habit applies to each of these cards once for every rank it stands above a seven. */
    final void addByHeight(Habit habit, long cards) {
        for (long rest = cards & options; rest != 0; rest = Bits.withoutLowest(rest)) {
            add(habit, column, Bits.lowest(rest), Bits.height(rest));
        }
    }

    void add(Habit habit, int column, long option, int times) {
        scores[Long.numberOfTrailingZeros(option)] += times * habit.weights[column];
    }

    final long options() {
        return options;
    }

    final double of(long option) {
        return scores[Long.numberOfTrailingZeros(option)];
    }

    /** The option with the most appeal; of equals, the lowest. */
    final long favourite() {
        long best = Bits.lowest(options);
        for (long rest = options ^ best; rest != 0; rest = Bits.withoutLowest(rest)) {
            best = of(rest) > of(best) ? Bits.lowest(rest) : best;
        }
        return best;
    }

    /**
     * How often a player takes one of these options.
     *
     * @param wobble the shortfall in appeal that makes an option e times rarer
     */
    final double chanceOf(long chosen, double wobble) {
        double most = of(favourite());
        double all = 0;
        double share = 0;
        for (long rest = options; rest != 0; rest = Bits.withoutLowest(rest)) {
            double odds = Math.exp((of(rest) - most) / wobble);
            all += odds;
            share += (Bits.lowest(rest) & chosen) == 0 ? 0 : odds;
        }
        return share / all;
    }
}
