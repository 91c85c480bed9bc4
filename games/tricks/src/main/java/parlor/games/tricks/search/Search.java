package parlor.games.tricks.search;

import parlor.games.api.bots.Advice;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Races the candidates of a {@link Problem} on the same guesses. One drops out when little could be
 * lost by never looking at it again, so the effort goes to choices that are close and that matter.
 */
public final class Search<W, E> {

    /** Nothing drops out on fewer samples than this, counted as if their weights were even. */
    private static final double FIRST_ROUND = 40;

    private static final double ROUND_GROWTH = 1.25;

    /** The loss that dropping a candidate may be expected to cause, in trifles at usual effort. */
    private static final double TOLERANCE = 0.004;

    /** One more sample might show a gap of this many trifles, however alike all have been. */
    private static final double SURPRISE = 8;

    /** How many trifles a prior may be out by. */
    private static final double PRIOR_ERROR = 2.5;

    private final Problem<W, E> problem;
    private final Values<E> values;
    private final List<Candidate> candidates;
    private final Trials<E> trials;

    private Search(Problem<W, E> problem) {
        this.problem = problem;
        values = problem.values();
        candidates = problem.candidates();
        trials = new Trials<>(candidates, values);
    }

    /** Takes the effort and the chance of {@link Advisor#advise}. */
    public static <W, E> Advice advise(
            Problem<W, E> problem, double effort, RandomGenerator random) {
        // The caller's generator may be a secure one, which is far too slow to deal from.
        return new Search<>(problem).run(effort, new SplittableRandom(random.nextLong()));
    }

    private Advice run(double effort, RandomGenerator random) {
        var sampler = new Sampler<>(problem, random);
        int[] running = IntStream.range(0, candidates.size()).toArray();
        double roundEnd = FIRST_ROUND * Math.min(1, Math.sqrt(effort));
        while (trials.samples() < 2 || problem.effortSpent() < effort) {
            Sampler.Sample<W> sample = sampler.next();
            trials.nextSample(sample.weight());
            for (int candidate : running) {
                trials.record(candidate, problem.playOut(candidate, sample.guess()));
            }
            if (trials.effectiveSamples() >= roundEnd) {
                running = contenders(running, TOLERANCE * values.trifle() / Math.sqrt(effort));
                roundEnd = trials.effectiveSamples() * ROUND_GROWTH;
                if (running.length == 1) {
                    break;
                }
            }
        }
        return trials.advice(leader(running));
    }

    private int[] contenders(int[] running, double tolerance) {
        int leader = leader(running);
        double surprise = SURPRISE * values.trifle() / trials.effectiveSamples();
        return Arrays.stream(running)
                .filter(each -> candidates.get(each).advisable())
                .filter(each -> {
                    Trials.Gap gap = trials.gap(each, leader);
                    return each == leader
                            || expectedRegret(gap.mean(), Math.hypot(gap.error(), surprise))
                                    > tolerance;
                })
                .toArray();
    }

    /** Priors break near ties. The smaller a gap's error, the less a prior can add to it. */
    private int leader(int[] running) {
        double priorError = PRIOR_ERROR * values.trifle();
        int[] advisable = Arrays.stream(running)
                .filter(each -> candidates.get(each).advisable())
                .toArray();
        int leader = advisable[0];
        for (int i = 1; i < advisable.length; i++) {
            int rival = advisable[i];
            Trials.Gap gap = trials.gap(rival, leader);
            double priorGap =
                    candidates.get(leader).prior() - candidates.get(rival).prior();
            double believed = Math.max(-2 * priorError, Math.min(2 * priorError, priorGap));
            if (gap.mean() + believed * Math.pow(gap.error() / priorError, 2) < -Trials.ROUNDING) {
                leader = rival;
            }
        }
        return leader;
    }

    /** What a move that seems this far behind can be expected to gain, were its value known. */
    private static double expectedRegret(double gap, double error) {
        double z = Math.max(0, gap / error);
        // This is within a tenth of the normal distribution's loss function.
        return error * Math.exp(-z * z / 2) / Math.sqrt(2 * Math.PI) / (1 + z + z * z * 0.8)
                + Math.max(0, -gap);
    }
}
