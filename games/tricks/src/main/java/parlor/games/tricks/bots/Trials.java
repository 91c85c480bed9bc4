package parlor.games.tricks.bots;

import parlor.games.api.Sentence;
import parlor.games.api.bots.Advice;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;

/**
 * Adds up how each move fared on weighted sample deals, and gives the {@link Advice}. Moves are
 * compared deal by deal, which takes most of the luck out of the gap between two.
 */
public final class Trials {
    /**
     * Something that may happen in a sample, as {@link Advice.Chance} words it.
     *
     * @param suits the moves of which it makes sense to say this
     */
    public record Outcome(Sentence clause, boolean welcome, Predicate<Move> suits) {
        public Outcome(Sentence clause, boolean welcome) {
            this(clause, welcome, move -> true);
        }
    }

    private final List<Move> moves;
    private final List<Outcome> outcomes;
    private final List<Double> weights = new ArrayList<>();

    /** By move, how many of the first samples it was tried on. */
    private final int[] tried;

    /** By sample, then by move. */
    private final List<double[]> values = new ArrayList<>();

    private final List<double[]> points = new ArrayList<>();
    private final List<int[]> happenings = new ArrayList<>();

    /** Takes up to 32 outcomes, the weightiest first. */
    public Trials(List<? extends Move> moves, List<Outcome> outcomes) {
        this.moves = List.copyOf(moves);
        this.outcomes = outcomes;
        tried = new int[moves.size()];
    }

    /** Begins the next sample. Its weight is positive, on any scale. */
    public void nextSample(double weight) {
        weights.add(weight);
        values.add(new double[moves.size()]);
        points.add(new double[moves.size()]);
        happenings.add(new int[moves.size()]);
    }

    /**
     * Notes how a move fared on the current sample. Every move needs the first sample; a hopeless
     * one may be dropped for good.
     *
     * @param happened bit {@code n} is set if outcome {@code n} came about
     */
    public void record(int move, double handPoints, double value, int happened) {
        int sample = weights.size() - 1;
        tried[move] = sample + 1;
        values.get(sample)[move] = value;
        points.get(sample)[move] = handPoints;
        happenings.get(sample)[move] = happened;
    }

    /** The first move with the highest value, among some that have not been dropped. */
    public int leader(List<Integer> running) {
        return running.stream()
                .min(Comparator.comparingDouble(
                        move -> -mean(move, sample -> values.get(sample)[move])))
                .orElseThrow();
    }

    /** How far a move's value is behind the leader's, on the samples that both were tried on. */
    public double gap(int move, int leader) {
        return mean(move, sample -> gapIn(sample, move, leader));
    }

    /** The standard error of the {@link #gap}. Uneven weights count as fewer samples. */
    public double error(int move, int leader) {
        return error(move, sample -> gapIn(sample, move, leader));
    }

    private double error(int move, IntToDoubleFunction figure) {
        double mean = mean(move, figure);
        double weight = total(move, sample -> 1);
        double effectiveSamples = weight * weight / total(move, weights::get);
        double spread = total(
                move,
                sample -> weights.get(sample) * Math.pow(figure.applyAsDouble(sample) - mean, 2));
        return Math.sqrt(spread * effectiveSamples / Math.max(effectiveSamples - 1, 1e-3)) / weight;
    }

    /**
     * Advises a move that has not been dropped. Every other is placed by its gap to that one, so
     * all figures compare, and one that came out ahead of it is called level.
     */
    public Advice advice(int best) {
        var choices = new ArrayList<Advice.Choice>();
        for (int move = 0; move < moves.size(); move++) {
            if (move != best) {
                choices.add(choice(move, best));
            }
        }
        choices.sort(Comparator.comparingDouble(choice -> -choice.value()));
        choices.add(0, choice(best, best));
        return new Advice(List.copyOf(choices), weights.size());
    }

    private Advice.Choice choice(int move, int best) {
        var chances = new ArrayList<Advice.Chance>();
        for (int i = 0; i < outcomes.size(); i++) {
            Predicate<Move> suits = outcomes.get(i).suits();
            if (suits.test(moves.get(move)) && suits.test(moves.get(best))) {
                chances.add(chance(i, move, best));
            }
        }
        return new Advice.Choice(
                moves.get(move),
                mean(best, sample -> points.get(sample)[best])
                        - mean(move, sample -> points.get(sample)[best] - points.get(sample)[move]),
                mean(best, sample -> values.get(sample)[best]) - Math.max(0, gap(move, best)),
                error(move, best),
                List.copyOf(chances));
    }

    private Advice.Chance chance(int outcome, int move, int best) {
        IntToDoubleFunction withBest = sample -> (happenings.get(sample)[best] >> outcome) & 1;
        IntToDoubleFunction withMove = sample -> (happenings.get(sample)[move] >> outcome) & 1;
        IntToDoubleFunction change =
                sample -> withBest.applyAsDouble(sample) - withMove.applyAsDouble(sample);
        return new Advice.Chance(
                outcomes.get(outcome).clause(),
                outcomes.get(outcome).welcome(),
                mean(move, withMove),
                mean(move, withBest),
                error(move, change),
                mean(
                        move,
                        sample ->
                                change.applyAsDouble(sample) == 0 ? 0 : gapIn(sample, move, best)));
    }

    private double gapIn(int sample, int move, int leader) {
        return values.get(sample)[leader] - values.get(sample)[move];
    }

    private double mean(int move, IntToDoubleFunction figure) {
        return total(move, figure) / total(move, sample -> 1);
    }

    /** The weighted sum over the samples that a move was tried on. */
    private double total(int move, IntToDoubleFunction figure) {
        double sum = 0;
        for (int sample = 0; sample < tried[move]; sample++) {
            sum += weights.get(sample) * figure.applyAsDouble(sample);
        }
        return sum;
    }
}
