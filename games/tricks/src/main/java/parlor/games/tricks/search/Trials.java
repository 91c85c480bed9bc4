package parlor.games.tricks.search;

import parlor.games.api.bots.Advice;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Adds up how each candidate fared on weighted guesses, and gives the {@link Advice}. Candidates
 * are compared deal by deal, which takes most of the luck out of the gap between two.
 */
final class Trials<E> {

    /** A gap smaller than this is no gap. */
    static final double ROUNDING = 1e-9;

    /** How far one figure is behind another, and the standard error of that. */
    record Gap(double mean, double error) {}

    /** An ending's figures. Bit {@code n} of {@code happened} is for outcome {@code n}. */
    private record Priced(double points, double value, int happened) {}

    /** The weighted sums that a {@link Gap} comes from. */
    private static final class Sums {
        private double plain;
        private double timesWeight;
        private double squares;

        void add(double weight, double difference) {
            double weighted = weight * difference;
            plain += weighted;
            timesWeight += weight * weighted;
            squares += weighted * weighted;
        }

        /** Uneven weights count as fewer samples. */
        Gap gap(double weights, double squaredWeights) {
            double mean = plain / weights;
            double spread =
                    Math.max(0, squares - 2 * mean * timesWeight + mean * mean * squaredWeights);
            double effective = weights * weights / squaredWeights;
            return new Gap(
                    mean, Math.sqrt(spread * effective / Math.max(effective - 1, 1e-3)) / weights);
        }
    }

    private final List<Candidate> candidates;
    private final Values<E> values;

    /** Few endings differ, so each is priced once. */
    private final Map<E, Priced> prices = new HashMap<>();

    /** By candidate, how it fared on as many of the first samples as it was tried on. */
    private final List<List<Priced>> results = new ArrayList<>();

    private double[] weights = new double[256];
    private int samples;
    private double totalWeight;
    private double totalSquares;

    Trials(List<Candidate> candidates, Values<E> values) {
        this.candidates = candidates;
        this.values = values;
        candidates.forEach(candidate -> results.add(new ArrayList<>()));
    }

    int samples() {
        return samples;
    }

    /** How many samples of even weight would tell as much. */
    double effectiveSamples() {
        return totalWeight * totalWeight / totalSquares;
    }

    /** Begins the next sample. Its weight is positive, on any scale. */
    void nextSample(double weight) {
        if (samples == weights.length) {
            weights = Arrays.copyOf(weights, 2 * samples);
        }
        weights[samples++] = weight;
        totalWeight += weight;
        totalSquares += weight * weight;
    }

    /** Every candidate needs the first sample, and one that misses a sample has dropped out. */
    void record(int candidate, E ending) {
        results.get(candidate).add(prices.computeIfAbsent(ending, this::price));
    }

    /** How far a candidate's value is behind the leader's, where both are still running. */
    Gap gap(int candidate, int leader) {
        List<Priced> own = results.get(candidate);
        List<Priced> best = results.get(leader);
        var sums = new Sums();
        for (int i = 0; i < samples; i++) {
            sums.add(weights[i], best.get(i).value() - own.get(i).value());
        }
        return sums.gap(totalWeight, totalSquares);
    }

    /**
     * Advises a candidate that is still running. Every other is placed by its gap to that one, so
     * all figures compare, and one that came out ahead of it is called level.
     */
    Advice advice(int best) {
        double points = 0;
        double value = 0;
        for (int i = 0; i < samples; i++) {
            points += weights[i] / totalWeight * results.get(best).get(i).points();
            value += weights[i] / totalWeight * results.get(best).get(i).value();
        }
        var choices = new ArrayList<>(choices(best, best, points, value));
        for (int candidate = 0; candidate < candidates.size(); candidate++) {
            if (candidate != best) {
                choices.addAll(choices(candidate, best, points, value));
            }
        }
        choices.sort(Comparator.comparingDouble(choice -> -choice.value()));
        return new Advice(List.copyOf(choices), samples);
    }

    private List<Advice.Choice> choices(
            int candidate, int best, double bestPoints, double bestValue) {
        var comparison = new Comparison(results.get(candidate), results.get(best));
        List<Move> moves = candidates.get(candidate).moves();
        var chances = new ArrayList<Advice.Chance>();
        for (int i = 0; i < values.outcomes().size(); i++) {
            Predicate<Move> suits = values.outcomes().get(i).suits();
            if (suits.test(moves.get(0))
                    && suits.test(candidates.get(best).moves().get(0))) {
                chances.add(comparison.chance(i));
            }
        }
        Gap gap = comparison.value.gap(comparison.weight, comparison.squares);
        double points = bestPoints - comparison.points / comparison.weight;
        return moves.stream()
                .map(move -> new Advice.Choice(
                        move,
                        points,
                        bestValue - Math.max(0, gap.mean()),
                        gap.error(),
                        List.copyOf(chances)))
                .toList();
    }

    private Priced price(E ending) {
        int happened = 0;
        for (int i = 0; i < values.outcomes().size(); i++) {
            happened |= values.outcomes().get(i).happened().test(ending) ? 1 << i : 0;
        }
        return new Priced(
                values.points().applyAsDouble(ending),
                values.value().applyAsDouble(ending),
                happened);
    }

    /** One candidate against the best, on the samples that it was tried on. */
    private final class Comparison {
        private final Sums value = new Sums();
        private double points;
        private double weight;
        private double squares;

        // These are by outcome.
        private final double[] withBest = new double[values.outcomes().size()];
        private final double[] stakes = new double[withBest.length];
        private final Sums[] changes =
                Stream.generate(Sums::new).limit(withBest.length).toArray(Sums[]::new);

        Comparison(List<Priced> own, List<Priced> best) {
            for (int i = 0; i < own.size(); i++) {
                add(weights[i], own.get(i), best.get(i));
            }
        }

        private void add(double counts, Priced own, Priced best) {
            weight += counts;
            squares += counts * counts;
            value.add(counts, best.value() - own.value());
            points += counts * (best.points() - own.points());
            for (long rest = Integer.toUnsignedLong(best.happened() | own.happened());
                    rest != 0;
                    rest = Bits.withoutLowest(rest)) {
                int outcome = Bits.lowest(rest);
                int afterBest = (best.happened() >>> outcome) & 1;
                int change = afterBest - ((own.happened() >>> outcome) & 1);
                withBest[outcome] += counts * afterBest;
                if (change != 0) {
                    changes[outcome].add(counts, change);
                    stakes[outcome] += counts * (best.value() - own.value());
                }
            }
        }

        Advice.Chance chance(int index) {
            Outcome<E> outcome = values.outcomes().get(index);
            Gap change = changes[index].gap(weight, squares);
            double afterBest = withBest[index] / weight;
            return new Advice.Chance(
                    outcome.clause(),
                    outcome.welcome(),
                    Math.max(0, afterBest - change.mean()),
                    afterBest,
                    change.error(),
                    stakes[index] / weight);
        }
    }
}
