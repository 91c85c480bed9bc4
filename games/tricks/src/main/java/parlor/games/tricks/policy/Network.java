package parlor.games.tricks.policy;

import parlor.games.api.Bundled;

/**
 * A neural network with one hidden layer, which scores a move from its {@link Features}. Each
 * feature is a row of weights. The rows of the situation and of the move are added up, negative
 * sums become zero, and the score is the first half of the units less the second.
 *
 * <p>A search scores a move every few dozen nanoseconds, so the weights are whole numbers, four to
 * a {@code long}, and one addition serves four units.
 */
public final class Network {

    public static final int UNITS = 32;

    /** A weight of 1, as a byte. */
    public static final int ONE = 64;

    static final int WORDS = UNITS / 4;

    private static final int LANE_WIDTH = 16;

    /** Sums start here, so a unit's top bit is set just when it is not negative. */
    private static final long ZERO = 0x8000_8000_8000_8000L;

    private static final long EVEN_LANES = 0x0000_FFFF_0000_FFFFL;

    private final long[] words;

    /** With all weights zero. */
    public Network(int rows) {
        words = new long[rows * WORDS];
    }

    /** Reads a gzipped resource that has a byte for each weight, row by row. */
    public static Network load(Class<?> owner, String name) {
        byte[] weights = Bundled.unzipped(owner, name);
        var network = new Network(weights.length / UNITS);
        for (int row = 0; row < weights.length / UNITS; row++) {
            network.set(row, weights);
        }
        return network;
    }

    /** Takes one row from the weights of all. It is for training, before any search reads it. */
    public void set(int row, byte[] weights) {
        for (int word = row * WORDS; word < (row + 1) * WORDS; word++) {
            long packed = 0;
            for (int lane = 3; lane >= 0; lane--) {
                packed = (packed << LANE_WIDTH) + weights[4 * word + lane];
            }
            words[word] = packed;
        }
    }

    /** Adds up the rows of a situation. */
    void sum(Features situation, long[] sums) {
        long a = ZERO;
        long b = ZERO;
        long c = ZERO;
        long d = ZERO;
        long e = ZERO;
        long f = ZERO;
        long g = ZERO;
        long h = ZERO;
        for (int i = 0; i < situation.count; i++) {
            int at = situation.rows[i] * WORDS;
            h += words[at + 7];
            a += words[at];
            b += words[at + 1];
            c += words[at + 2];
            d += words[at + 3];
            e += words[at + 4];
            f += words[at + 5];
            g += words[at + 6];
        }
        sums[0] = a;
        sums[1] = b;
        sums[2] = c;
        sums[3] = d;
        sums[4] = e;
        sums[5] = f;
        sums[6] = g;
        sums[7] = h;
    }

    /** A move's score in the situation that has these sums, in parts of {@link #ONE}. */
    int score(long[] sums, Features move) {
        long a = sums[0];
        long b = sums[1];
        long c = sums[2];
        long d = sums[3];
        long e = sums[4];
        long f = sums[5];
        long g = sums[6];
        long h = sums[7];
        for (int i = 0; i < move.count; i++) {
            int at = move.rows[i] * WORDS;
            h += words[at + 7];
            a += words[at];
            b += words[at + 1];
            c += words[at + 2];
            d += words[at + 3];
            e += words[at + 4];
            f += words[at + 5];
            g += words[at + 6];
        }
        return total(positive(a) + positive(b) + positive(c) + positive(d))
                - total(positive(e) + positive(f) + positive(g) + positive(h));
    }

    private static long positive(long lanes) {
        long signs = lanes & ZERO;
        return lanes & (signs - (signs >>> (LANE_WIDTH - 1)));
    }

    private static int total(long lanes) {
        long pairs = (lanes & EVEN_LANES) + ((lanes >>> LANE_WIDTH) & EVEN_LANES);
        return (int) (pairs + (pairs >>> Integer.SIZE));
    }
}
