package parlor.games.euchre.bots.expert;

import java.util.random.RandomGenerator;

/**
 * Supplies deals in proportion to how well they explain the hand so far. Playing a deal out costs
 * more than drawing one, so a deal that weighs less than par is kept only by a lottery, and then
 * counts as par. That leaves every average unbiased, and the weights nearly even.
 */
final class Sampler {
    /** Keeps the lottery from eating the whole search when few deals explain the moves. */
    private static final double MOST_DRAWS_PER_SAMPLE = 25;

    private static final int DRAWS_TO_SET_PAR = 100;

    private final Shuffler shuffler;
    private final Inference inference;
    private final RandomGenerator random;
    private final double par;
    private long draws;

    Sampler(InfoSet infoSet, Policy policy, RandomGenerator random) {
        this.random = random;
        shuffler = new Shuffler(infoSet);
        inference = new Inference(infoSet, policy);
        double sum = 0;
        double squares = 0;
        for (int i = 0; i < DRAWS_TO_SET_PAR; i++) {
            Sample sample = shuffler.deal(random);
            double weight = sample.weight() * inference.likelihood(sample, 0);
            sum += weight;
            squares += weight * weight;
        }
        par = Math.min(squares / sum, MOST_DRAWS_PER_SAMPLE * sum / DRAWS_TO_SET_PAR);
    }

    Sample next() {
        while (true) {
            draws++;
            Sample sample = shuffler.deal(random);
            double cutoff = random.nextDouble() * par / sample.weight();
            double likelihood = inference.likelihood(sample, cutoff);
            if (likelihood >= cutoff) {
                return sample.withWeight(Math.max(1, sample.weight() * likelihood / par));
            }
        }
    }

    /** What it has cost so far, in the steps that {@link Search} counts. */
    long steps() {
        return 2 * (draws + inference.moves());
    }
}
