package parlor.games.speedmath;

import static parlor.games.api.OptionInfos.choice;
import static parlor.games.api.OptionInfos.number;
import static parlor.games.api.OptionInfos.toggle;
import static parlor.games.speedmath.wire.SpeedMathOperation.ADDITION;
import static parlor.games.speedmath.wire.SpeedMathOperation.DIVISION;
import static parlor.games.speedmath.wire.SpeedMathOperation.MULTIPLICATION;
import static parlor.games.speedmath.wire.SpeedMathOperation.SUBTRACTION;

import parlor.games.api.Options;
import parlor.games.api.Sentence;
import parlor.games.speedmath.SpeedMathEvent.ProblemDrawn;
import parlor.games.speedmath.wire.SpeedMathOperation;
import parlor.protocol.http.OptionChoice;
import parlor.protocol.http.OptionInfo;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * The options of one match, and the problems that they give.
 *
 * @param addends also make the subtractions
 * @param factors also make the divisions
 * @param standard whether every option has its default, as the leaderboard requires
 */
record SpeedMathSettings(
        int durationMillis,
        List<SpeedMathOperation> operations,
        Operands addends,
        Operands factors,
        boolean standard) {
    /** Inclusive at both ends. */
    record Range(int min, int max) {
        int draw(RandomGenerator random) {
            return random.nextInt(min, max + 1);
        }
    }

    /** Where the first and the second number come from. */
    record Operands(Range first, Range second) {}

    /** Keeps every product within an {@code int}, and on a phone's screen. */
    private static final int LARGEST_OPERAND = 9_999;

    private static final OptionInfo SECONDS = choice(
            "seconds",
            120,
            "Duration",
            "How long you have.",
            Stream.of(30, 60, 120, 300, 600)
                    .map(seconds -> new OptionChoice(seconds, seconds + " seconds"))
                    .toList());

    /** In the order of {@link SpeedMathOperation}. */
    private static final List<OptionInfo> TOGGLES = List.of(
            toggle("addition", true, "Addition", "Add two numbers."),
            toggle("subtraction", true, "Subtraction", "Addition problems in reverse."),
            toggle("multiplication", true, "Multiplication", "Multiply two numbers."),
            toggle("division", true, "Division", "Multiplication problems in reverse."));

    private static final List<OptionInfo> ADDENDS = bounds("addend", "subtraction", 100);
    private static final List<OptionInfo> FACTORS = bounds("factor", "division", 12);

    static final List<OptionInfo> OPTIONS = Stream.of(List.of(SECONDS), TOGGLES, ADDENDS, FACTORS)
            .flatMap(List::stream)
            .toList();

    static SpeedMathSettings of(Options options) {
        List<SpeedMathOperation> all = List.of(ADDITION, SUBTRACTION, MULTIPLICATION, DIVISION);
        return new SpeedMathSettings(
                options.number(SECONDS) * 1000,
                all.stream()
                        .filter(operation -> options.isOn(TOGGLES.get(all.indexOf(operation))))
                        .toList(),
                operands(options, ADDENDS),
                operands(options, FACTORS),
                OPTIONS.stream()
                        .allMatch(option ->
                                option.defaultValue().equals(options.values().get(option.name()))));
    }

    /** Why some chosen operation can produce no problem. Ranges that are not in use are ignored. */
    Optional<Sentence> objection() {
        if (operations.isEmpty()) {
            return Optional.of(Sentence.of("no_operation", "Choose at least one operation."));
        }
        if (operations.contains(DIVISION) && factors.first().equals(new Range(0, 0))) {
            return Optional.of(Sentence.of(
                    "division_by_zero",
                    "Division divides by the first factor, which can only be 0. "
                            + "Widen its range, or turn division off."));
        }
        return operations.stream()
                .flatMap(operation -> operation == ADDITION || operation == SUBTRACTION
                        ? emptyRanges(addends, "addend")
                        : emptyRanges(factors, "factor"))
                .findFirst();
    }

    ProblemDrawn draw(RandomGenerator random) {
        SpeedMathOperation operation = operations.get(random.nextInt(operations.size()));
        Operands operands = switch (operation) {
            case ADDITION, SUBTRACTION -> addends;
            case MULTIPLICATION -> factors;
            case DIVISION ->
                new Operands(
                        new Range(
                                Math.max(1, factors.first().min()),
                                factors.first().max()),
                        factors.second());
        };
        int first = operands.first().draw(random);
        int second = operands.second().draw(random);
        return switch (operation) {
            case ADDITION -> new ProblemDrawn(first, operation, second, first + second);
            case SUBTRACTION -> new ProblemDrawn(first + second, operation, first, second);
            case MULTIPLICATION -> new ProblemDrawn(first, operation, second, first * second);
            case DIVISION -> new ProblemDrawn(first * second, operation, first, second);
        };
    }

    private static Stream<Sentence> emptyRanges(Operands operands, String noun) {
        return Stream.concat(
                ifEmpty(operands.first(), "first " + noun),
                ifEmpty(operands.second(), "second " + noun));
    }

    private static Stream<Sentence> ifEmpty(Range range, String what) {
        return range.min() <= range.max()
                ? Stream.empty()
                : Stream.of(Sentence.of(
                        "empty_range",
                        "The %s cannot run from %d to %d. Put the smaller number first.",
                        what,
                        range.min(),
                        range.max()));
    }

    private static Operands operands(Options options, List<OptionInfo> bounds) {
        return new Operands(
                new Range(options.number(bounds.get(0)), options.number(bounds.get(1))),
                new Range(options.number(bounds.get(2)), options.number(bounds.get(3))));
    }

    private static List<OptionInfo> bounds(String noun, String reverse, int firstMax) {
        String first = "In " + reverse + ", the number after the sign.";
        String second = "In " + reverse + ", the answer.";
        return List.of(
                bound(noun + "1Min", "Smallest first " + noun, first, 2),
                bound(noun + "1Max", "Largest first " + noun, first, firstMax),
                bound(noun + "2Min", "Smallest second " + noun, second, 2),
                bound(noun + "2Max", "Largest second " + noun, second, 100));
    }

    private static OptionInfo bound(String name, String label, String help, int byDefault) {
        return number(name, byDefault, label, help, 0, LARGEST_OPERAND, List.of());
    }
}
