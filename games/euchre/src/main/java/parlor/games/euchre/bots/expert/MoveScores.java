package parlor.games.euchre.bots.expert;

/**
 * The sum of each option's {@link Feature}s, for one choice at a time. Each option, whether card or
 * bid, is one bit. One instance is used again and again, as a search makes thousands of choices.
 */
class MoveScores {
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

    /** The feature applies to those of these cards that are options. */
    final void add(Feature feature, long cards) {
        for (long rest = cards & options; rest != 0; rest = Bits.withoutLowest(rest)) {
            add(feature, column, Bits.lowest(rest), 1);
        }
    }

    final void addIf(boolean applies, Feature feature, long cards) {
        if (applies) {
            add(feature, cards);
        }
    }

    /** The feature applies to each of these cards once for every rank it stands above a seven. */
    final void addByHeight(Feature feature, long cards) {
        for (long rest = cards & options; rest != 0; rest = Bits.withoutLowest(rest)) {
            add(feature, column, Bits.lowest(rest), Bits.height(rest));
        }
    }

    void add(Feature feature, int column, long option, int times) {
        scores[Long.numberOfTrailingZeros(option)] += times * feature.weights[column];
    }

    final long options() {
        return options;
    }

    final double of(long option) {
        return scores[Long.numberOfTrailingZeros(option)];
    }

    /** The option with the best score; of equals, the lowest. */
    final long best() {
        long best = Bits.lowest(options);
        for (long rest = options ^ best; rest != 0; rest = Bits.withoutLowest(rest)) {
            best = of(rest) > of(best) ? Bits.lowest(rest) : best;
        }
        return best;
    }

    /**
     * How often a player takes one of these options.
     *
     * @param temperature the shortfall in score that makes an option e times rarer
     */
    final double chanceOf(long chosen, double temperature) {
        double most = of(best());
        double all = 0;
        double share = 0;
        for (long rest = options; rest != 0; rest = Bits.withoutLowest(rest)) {
            double odds = Math.exp((of(rest) - most) / temperature);
            all += odds;
            share += (Bits.lowest(rest) & chosen) == 0 ? 0 : odds;
        }
        return share / all;
    }
}
