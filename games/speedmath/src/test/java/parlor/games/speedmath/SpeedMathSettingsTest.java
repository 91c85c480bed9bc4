package parlor.games.speedmath;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import parlor.games.api.Options;
import parlor.games.api.Sentence;
import parlor.games.speedmath.SpeedMathEvent.ProblemDrawn;
import parlor.games.speedmath.wire.SpeedMathOperation;
import parlor.protocol.http.OptionInfo;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which settings are refused, and what holds for every problem drawn from the others. */
class SpeedMathSettingsTest {
    private static final SpeedMath GAME = new SpeedMath();

    @Test
    void theDefaultsReachEveryBoundAndPickOperationsEvenly() {
        Map<SpeedMathOperation, List<ProblemDrawn>> drawn = draw(Map.of(), 40_000, 1).stream()
                .collect(Collectors.groupingBy(ProblemDrawn::operation));
        assertThat(drawn).hasSize(4).allSatisfy((operation, problems) -> {
            assertThat(problems).hasSizeBetween(9_600, 10_400);
            assertThat(problems.stream()
                            .map(SpeedMathSettingsTest::first)
                            .distinct()
                            .sorted())
                    .isEqualTo(between(2, isSum(operation) ? 100 : 12));
            assertThat(problems.stream()
                            .map(SpeedMathSettingsTest::second)
                            .distinct()
                            .sorted())
                    .isEqualTo(between(2, 100));
        });
    }

    @Test
    void anyAcceptedSettingsGiveTrueProblemsWithinTheirRanges() {
        int accepted = 0;
        for (int seed = 0; seed < 2_000; seed++) {
            Map<String, Object> values = anySettings(new SplittableRandom(seed));
            if (objection(values).isPresent()) {
                continue;
            }
            accepted++;
            for (ProblemDrawn problem : draw(values, 20, seed)) {
                String operand = isSum(problem.operation()) ? "addend" : "factor";
                assertThat(values.get(problem.operation().name().toLowerCase(Locale.ROOT)))
                        .isEqualTo(true);
                assertThat(problem.answer()).as("%s", problem).isEqualTo(workOut(problem));
                assertWithin(first(problem), values, operand + 1);
                assertWithin(second(problem), values, operand + 2);
            }
        }
        assertThat(accepted).isGreaterThan(200);
    }

    @Test
    void settingsThatGiveNoProblemAreRefusedWithTheReason() {
        assertThat(objection(Map.of(
                        "addition", false,
                        "subtraction", false,
                        "multiplication", false,
                        "division", false)))
                .contains("Choose at least one operation.");
        assertThat(objection(Map.of("addend2Min", 101)).orElseThrow())
                .startsWith("The second addend cannot run from 101 to 100.");
        assertThat(objection(Map.of("factor1Min", 0, "factor1Max", 0)).orElseThrow())
                .contains("can only be 0");
    }

    @Test
    void aRangeThatIsNotInUseMayBeAnything() {
        assertThat(objection(Map.of("addition", false, "subtraction", false, "addend1Max", 0)))
                .isEmpty();
        assertThat(objection(Map.of("division", false, "factor1Min", 0, "factor1Max", 0)))
                .isEmpty();
    }

    @Test
    void everyPresetCanBePlayed() {
        assertThat(GAME.spec().presets())
                .allSatisfy(preset -> assertThat(objection(preset.options())).isEmpty());
    }

    /** Ranges are often at their extremes, where a zero divisor or an overflow would be. */
    private static Map<String, Object> anySettings(RandomGenerator random) {
        int[] bounds = {0, 0, 1, 7, 9_999, 9_999};
        var values = new HashMap<String, Object>();
        for (OptionInfo option : GAME.spec().options()) {
            values.put(
                    option.name(),
                    switch (option.kind()) {
                        case TOGGLE -> random.nextBoolean();
                        case CHOICE, CATEGORIES -> option.defaultValue();
                        case NUMBER -> bounds[random.nextInt(bounds.length)];
                    });
        }
        return values;
    }

    private static int workOut(ProblemDrawn problem) {
        return switch (problem.operation()) {
            case ADDITION -> problem.left() + problem.right();
            case SUBTRACTION -> problem.left() - problem.right();
            case MULTIPLICATION -> Math.multiplyExact(problem.left(), problem.right());
            case DIVISION -> {
                assertThat(problem.left() % problem.right()).isZero();
                yield problem.left() / problem.right();
            }
        };
    }

    private static void assertWithin(int number, Map<String, Object> values, String range) {
        assertThat(number).isBetween((Integer) values.get(range + "Min"), (Integer)
                values.get(range + "Max"));
    }

    private static boolean isSum(SpeedMathOperation operation) {
        return operation == SpeedMathOperation.ADDITION
                || operation == SpeedMathOperation.SUBTRACTION;
    }

    private static boolean isReversed(ProblemDrawn problem) {
        return problem.operation() == SpeedMathOperation.SUBTRACTION
                || problem.operation() == SpeedMathOperation.DIVISION;
    }

    private static int first(ProblemDrawn problem) {
        return isReversed(problem) ? problem.right() : problem.left();
    }

    private static int second(ProblemDrawn problem) {
        return isReversed(problem) ? problem.answer() : problem.right();
    }

    private static List<Integer> between(int min, int max) {
        return IntStream.rangeClosed(min, max).boxed().toList();
    }

    private static Optional<String> objection(Map<String, Object> values) {
        return GAME.objection(Options.of(GAME.spec(), values)).map(Sentence::english);
    }

    private static List<ProblemDrawn> draw(Map<String, Object> values, int count, int seed) {
        var settings = SpeedMathSettings.of(Options.of(GAME.spec(), values));
        var random = new SplittableRandom(seed);
        return Stream.generate(() -> settings.draw(random)).limit(count).toList();
    }
}
