package parlor.games.tricks.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

import parlor.games.api.bots.Advice;
import parlor.games.api.bots.Advisor;
import parlor.protocol.Move;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The race, on a problem whose true values are known. */
class SearchTest {

    private record Pick(int index) implements Move {}

    /** A guess is a number from 0 to 1, and each of three clues makes it likelier by its size. */
    private static final class Lottery implements Problem<Double, Double> {
        private final RandomGenerator noise = new SplittableRandom(2);
        private final double spread;
        private final double[] means;
        final int[] playOuts;

        Lottery(double spread, double... means) {
            this.spread = spread;
            this.means = means;
            playOuts = new int[means.length];
        }

        @Override
        public List<Candidate> candidates() {
            // Habit prefers the first.
            return IntStream.range(0, means.length)
                    .mapToObj(index -> new Candidate(List.of(new Pick(index)), -index, true))
                    .toList();
        }

        @Override
        public Double deal(RandomGenerator random) {
            return random.nextDouble();
        }

        @Override
        public int clues() {
            return 3;
        }

        @Override
        public double likelihood(Double guess, int clue) {
            return guess;
        }

        @Override
        public Double playOut(int candidate, Double guess) {
            playOuts[candidate]++;
            return 10 * guess + means[candidate] + spread * noise.nextGaussian();
        }

        @Override
        public Values<Double> values() {
            return new Values<>(points -> points, points -> points, List.of(), 1);
        }

        @Override
        public double effortSpent() {
            return Arrays.stream(playOuts).sum() / 20_000.0;
        }
    }

    private static Advice advise(Lottery lottery) {
        return Search.advise(lottery, Advisor.USUAL_EFFORT, new SplittableRandom(1));
    }

    @Test
    void guessesCountByHowWellTheyExplainTheClues() {
        // With density in proportion to its cube, the mean guess is four fifths.
        assertThat(advise(new Lottery(20, 0, 0)).best().points()).isCloseTo(8, within(0.5));
        var sampler = new Sampler<>(new Lottery(0, 0), new SplittableRandom(1));
        List<Sampler.Sample<Double>> samples =
                Stream.generate(sampler::next).limit(20_000).toList();
        assertThat(samples.stream()
                                .mapToDouble(each -> each.weight() * each.guess())
                                .sum()
                        / samples.stream().mapToDouble(Sampler.Sample::weight).sum())
                .isCloseTo(0.8, within(0.005));
    }

    @Test
    void theEffortGoesToTheCloseChoiceWhichTheSamplesDecideAndNotHabit() {
        var lottery = new Lottery(20, 0, 0.9, -30);

        assertThat(advise(lottery).best().move()).isEqualTo(new Pick(1));
        assertThat(lottery.playOuts[0]).isGreaterThan(1000);
        assertThat(lottery.playOuts[2]).isLessThan(100);
    }

    @Test
    void aChoiceThatIsClearOrDoesNotMatterEndsEarly() {
        for (Lottery lottery : List.of(new Lottery(20, 0, 30), new Lottery(0, 0, 0))) {
            advise(lottery);
            assertThat(lottery.effortSpent()).isLessThan(0.15);
        }
    }
}
