package parlor.games.tricks.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

import parlor.games.api.Sentence;
import parlor.games.api.bots.Appraisal;
import parlor.protocol.Move;
import parlor.protocol.advice.Grade;
import parlor.protocol.advice.MoveValue;
import parlor.protocol.advice.Reason;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** From sampled results to what a player is told. */
class AppraisalTest {
    private record Bid(int tricks) implements Move {}

    private static final List<Move> BIDS =
            IntStream.range(0, 5).<Move>mapToObj(Bid::new).toList();
    private static final Outcome<Ending> SET = outcome("your side is set", false);

    /** Bit {@code n} of {@code happened} is for outcome {@code n}. */
    private record Ending(double points, double value, int happened) {}

    private static Outcome<Ending> outcome(String clause, boolean welcome) {
        return Outcome.of("key", clause, welcome, ending -> true);
    }

    private static Trials<Ending> trials(List<Move> moves, List<Outcome<Ending>> outcomes) {
        List<Outcome<Ending>> numbered = IntStream.range(0, outcomes.size())
                .mapToObj(n -> new Outcome<Ending>(
                        outcomes.get(n).clause(),
                        outcomes.get(n).welcome(),
                        ending -> (ending.happened() >> n & 1) == 1,
                        outcomes.get(n).suits()))
                .toList();
        return new Trials<>(
                moves.stream()
                        .map(move -> new Candidate(List.of(move), 0, true))
                        .toList(),
                new Values<>(Ending::points, Ending::value, numbered, 1));
    }

    /** Luck swings every move by hundreds, but the gaps are 0, 1, 5 and 30, and a noisy 5. */
    private static Appraisal appraisal() {
        var random = new Random(1);
        var trials = trials(BIDS, List.of(outcome("it rains", true), SET));
        for (int sample = 0; sample < 200; sample++) {
            double luck = 300 * random.nextGaussian();
            double noise = sample % 2 == 0 ? 100 : -100;
            boolean set = sample % 4 == 0;
            double[] values = {
                luck - (set ? 120 : 0),
                luck - (set ? 20 : 0),
                luck,
                luck - (set ? 4 : 0),
                luck - 5 + noise
            };
            trials.nextSample(1);
            for (int move = 0; move < values.length; move++) {
                trials.record(
                        move, new Ending(values[move], values[move], move != 2 && set ? 3 : 1));
            }
        }
        return new Appraisal(trials.advice(2), 2);
    }

    /** Sure values, best first, after which the side is set by every move but the first. */
    private static Appraisal sure(double trifle, double... values) {
        var trials = trials(BIDS.subList(0, values.length), List.of(SET));
        for (int sample = 0; sample < 2; sample++) {
            trials.nextSample(1);
            for (int move = 0; move < values.length; move++) {
                trials.record(move, new Ending(move, values[move], move == 0 ? 0 : 1));
            }
        }
        return new Appraisal(trials.advice(0), trifle);
    }

    @Test
    void onlyALossBeyondSamplingErrorAndBeyondATrifleIsFlagged() {
        assertThat(BIDS)
                .map(appraisal()::grade)
                .containsExactly(Grade.BLUNDER, Grade.SLIP, Grade.BEST, Grade.GOOD, Grade.GOOD);
        assertThat(appraisal().values())
                .map(MoveValue::cost)
                .containsExactly(0.0, 1.0, 5.0, 5.0, 30.0);
    }

    @Test
    void costsAndGradesFollowTheNumbersAsTheyAreShown() {
        Appraisal appraisal = sure(0.05, 1.006, 1.0051, 0.964, 0.814, 0.414);
        assertThat(appraisal.values())
                .extracting(MoveValue::points, MoveValue::cost)
                .containsExactly(
                        tuple(1.01, 0.0),
                        tuple(1.01, 0.0),
                        tuple(0.96, 0.05),
                        tuple(0.81, 0.2),
                        tuple(0.41, 0.6));
        assertThat(BIDS)
                .map(appraisal::grade)
                .containsExactly(Grade.BEST, Grade.GOOD, Grade.SLIP, Grade.MISTAKE, Grade.BLUNDER);
    }

    @Test
    void aReasonIsWhatTheSamplesShowAgainstThatVeryMove() {
        assertThat(appraisal().reasonAgainst(new Bid(0)))
                .contains(new Reason(SET.clause().english(), 0, new Bid(0), 25));
        assertThat(appraisal().reasonAgainst(new Bid(3))).isEmpty();
        assertThat(appraisal().reasonForBest().map(Reason::other)).contains(new Bid(1));
    }

    @Test
    void theReasonIsTheOutcomeThatCausesTheLossAndSuitsTheMove() {
        var outcomes = List.of(
                new Outcome<Ending>(
                        Sentence.of("key", "it is unsuitable"),
                        false,
                        ending -> true,
                        move -> !move.equals(new Bid(1))),
                outcome("it rains", false),
                SET);
        var trials = trials(BIDS.subList(0, 2), outcomes);
        for (int sample = 0; sample < 100; sample++) {
            boolean set = sample < 20;
            trials.nextSample(1);
            trials.record(0, new Ending(0, 0, 0));
            trials.record(1, new Ending(0, set ? -100 : -1, set ? 0b101 : 0b010));
        }
        assertThat(new Appraisal(trials.advice(0), 2).reasonAgainst(new Bid(1)))
                .contains(new Reason(SET.clause().english(), 0, new Bid(1), 20));
    }

    @Test
    void aMoveDroppedEarlyIsComparedOnlyOnTheSamplesThatItWasTriedOn() {
        var trials = trials(BIDS.subList(0, 3), List.of(SET));
        for (int sample = 0; sample < 1000; sample++) {
            int set = sample < 50 ? 1 : 0;
            trials.nextSample(1);
            trials.record(0, new Ending(9, 9, set));
            if (sample < 100) {
                trials.record(1, new Ending(0, 0, 1));
                trials.record(2, new Ending(0, 0, set));
            }
        }
        var appraisal = new Appraisal(trials.advice(0), 2);
        assertThat(appraisal.reasonAgainst(new Bid(1)))
                .contains(new Reason(SET.clause().english(), 50, new Bid(1), 100));
        assertThat(appraisal.grade(new Bid(2))).as("no reason, so no blame").isEqualTo(Grade.GOOD);
    }

    @Test
    void aboutOneIntervalInTwentyMissesTheTrueGapUnderUnevenWeights() {
        var random = new Random(2);
        int misses = 0;
        for (int run = 0; run < 1000; run++) {
            var trials = trials(BIDS.subList(0, 2), List.of());
            for (int sample = 0; sample < 80; sample++) {
                trials.nextSample(random.nextDouble());
                trials.record(0, new Ending(0, 3 + 10 * random.nextGaussian(), 0));
                trials.record(1, new Ending(0, 0, 0));
            }
            misses += Math.abs(trials.gap(1, 0).mean() - 3)
                            > 1.96 * trials.gap(1, 0).error()
                    ? 1
                    : 0;
        }
        assertThat(misses).isCloseTo(50, within(25));
    }
}
