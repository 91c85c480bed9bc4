package parlor.games.tricks.policy;

import parlor.games.tricks.search.Bits;

/**
 * Chooses moves without search, by a {@link Network}. It never looks at another hand, so a deal
 * that it plays out has none of the optimism of open-hand play. It keeps scratch space, so each
 * search has its own.
 */
public final class Policy {

    private final Network network;
    private final Features features = new Features();
    private final long[] sums = new long[Network.WORDS];
    private final float[] scores = new float[Long.SIZE];
    private long work;

    public Policy(Network network) {
        this.network = network;
    }

    /** How many rows it has added up. */
    public long work() {
        return work;
    }

    /**
     * Scores some of a position's options, to be read with {@link #scoreOf}, and gives the best.
     */
    public int score(Position<?> position, long moves) {
        features.count = 0;
        position.describe(features);
        network.sum(features, sums);
        work += features.count;
        int firstRow = features.mark();
        int best = 0;
        int most = Integer.MIN_VALUE;
        for (long rest = moves; rest != 0; rest = Bits.withoutLowest(rest)) {
            int move = Bits.lowest(rest);
            features.count = 0;
            features.moveTo(firstRow);
            position.describe(move, features);
            work += features.count;
            int score = network.score(sums, features);
            scores[move] = score * (1f / Network.ONE);
            if (score > most) {
                most = score;
                best = move;
            }
        }
        return best;
    }

    /**
     * In the position's {@link Position#unit}. Only the differences between moves mean anything.
     */
    public float scoreOf(int move) {
        return scores[move];
    }

    /** Finishes the hand with the best move at every turn. */
    public void playOut(Position<?> position) {
        while (position.turn() != Position.OVER) {
            long options = position.options();
            position.play(
                    Bits.count(options) == 1 ? Bits.lowest(options) : score(position, options));
        }
    }
}
