package parlor.games.euchre.bots.expert;

import java.util.Arrays;

/** Fits weights to how each option's reward differs from the mean of the choice it belongs to. */
final class LeastSquares {
    /** Pulls the weights of rare features towards nothing. */
    private static final double RIDGE = 8;

    private static final double FADE = 0.6;
    private static final int SWEEPS = 300;

    // The normal equations.
    private final double[][] products;
    private final double[] rewards;

    private final double[] weights;
    private final Sparse option = new Sparse();
    private final Sparse mean = new Sparse();
    private double meanReward;

    /** A vector that is mostly zeros. */
    private static final class Sparse {
        private static final int MOST_ENTRIES = 200;

        final int[] places = new int[MOST_ENTRIES];
        final double[] values = new double[MOST_ENTRIES];
        int size;

        void add(int place, double value) {
            int i = 0;
            while (i < size && places[i] != place) {
                i++;
            }
            places[i] = place;
            values[i] = i < size ? values[i] + value : value;
            size = Math.max(size, i + 1);
        }
    }

    LeastSquares(int size) {
        products = new double[size][size];
        rewards = new double[size];
        weights = new double[size];
    }

    void feature(int place, double value) {
        option.add(place, value);
    }

    /** The shares of a choice's options add up to 1. */
    void endOption(double share, double reward) {
        for (int i = 0; i < option.size; i++) {
            mean.add(option.places[i], share * option.values[i]);
        }
        meanReward += share * reward;
        absorb(option, share, reward);
    }

    void endChoice() {
        absorb(mean, -1, meanReward);
        meanReward = 0;
    }

    /** By Gauss-Seidel, from the last answer. */
    double[] solve() {
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (int i = 0; i < weights.length; i++) {
                double residue = rewards[i] - RIDGE * weights[i];
                for (int j = 0; j < weights.length; j++) {
                    residue -= products[i][j] * weights[j];
                }
                weights[i] += residue / (products[i][i] + RIDGE);
            }
        }
        return weights;
    }

    /** Makes all that it has seen so far count for less. */
    void fade() {
        for (double[] row : products) {
            Arrays.setAll(row, i -> FADE * row[i]);
        }
        Arrays.setAll(rewards, i -> FADE * rewards[i]);
    }

    private void absorb(Sparse features, double share, double reward) {
        for (int i = 0; i < features.size; i++) {
            double weighted = share * features.values[i];
            double[] row = products[features.places[i]];
            rewards[features.places[i]] += weighted * reward;
            for (int j = 0; j < features.size; j++) {
                row[features.places[j]] += weighted * features.values[j];
            }
        }
        features.size = 0;
    }
}
