package parlor.games.tricks.search;

import java.util.random.RandomGenerator;

/**
 * Draws guesses and weighs them by how well they explain the clues. A guess that falls behind is
 * dropped by lot before more is spent on it, and one that is kept stands for those dropped, so no
 * average is biased.
 */
final class Sampler<W> {

    /** Playing a guess out costs several times what weighing it does, so the last cut is harsh. */
    private static final double LAST_CUT = 2;

    /** Before that, only a guess below this share of the mean weight may be dropped. */
    private static final double EARLIER_CUT = 0.5;

    /** A guess, and how much it counts. */
    record Sample<W>(W guess, double weight) {}

    private final Problem<W, ?> problem;
    private final RandomGenerator random;

    // By clue, figures for the weights of the guesses that have got that far.
    private final double[] counts;
    private final double[] sums;
    private final double[] heaviest;
    private double lastSquares;

    Sampler(Problem<W, ?> problem, RandomGenerator random) {
        this.problem = problem;
        this.random = random;
        counts = new double[problem.clues()];
        sums = new double[counts.length];
        heaviest = new double[counts.length];
    }

    Sample<W> next() {
        while (true) {
            W guess = problem.deal(random);
            double weight = 1;
            for (int clue = 0; clue < counts.length && weight > 0; clue++) {
                weight = thin(weight * problem.likelihood(guess, clue), clue);
            }
            if (weight > 0) {
                return new Sample<>(guess, weight);
            }
        }
    }

    /** The weight to go on with, or 0 for a guess that is dropped. */
    private double thin(double weight, int clue) {
        boolean last = clue == counts.length - 1;
        double cut = 0;
        if (counts[clue] > 0) {
            cut = last
                    ? Math.min(heaviest[clue], LAST_CUT * Math.sqrt(lastSquares / counts[clue]))
                    : EARLIER_CUT * sums[clue] / counts[clue];
        }
        counts[clue]++;
        sums[clue] += weight;
        heaviest[clue] = Math.max(heaviest[clue], weight);
        lastSquares += last ? weight * weight : 0;
        if (weight >= cut) {
            return weight;
        }
        return random.nextDouble() * cut < weight ? cut : 0;
    }
}
