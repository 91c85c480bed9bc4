package parlor.server.questions;

import parlor.protocol.http.PackQuestion;
import parlor.server.errors.Refusal;
import parlor.server.sheets.Sheet;
import parlor.server.text.Text;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The columns of a sheet of questions, by the many headings that people give them. */
final class QuestionColumns {
    static final String QUESTION = "question";
    static final String ANSWER = "answer";
    static final String CATEGORY = "category";
    static final String ALSO = "also";
    static final String WRONG = "wrong";
    static final String CHOICE = "choice";

    /** More than a question may have, so that one too many is a fault and is not dropped. */
    static final int NUMBERED = 12;

    private static final Pattern ASIDES = Pattern.compile("(?s) - .*|\\(.*|[:?*#.]");
    private static final Pattern GAPS = Pattern.compile("[_\\s-]+");
    private static final Map<String, Pattern> SINGLES = Map.of(
            QUESTION, Pattern.compile("questions?( text)?"),
            ANSWER,
                    Pattern.compile(
                            "((correct|right) ?)?answers?|correct( option| choice)?|solution"),
            CATEGORY, Pattern.compile("category|categories|topic"));

    /** These may have a number or a letter after them. A letter alone heads a choice. */
    private static final Map<String, Pattern> FAMILIES = Map.of(
            ALSO,
                    Pattern.compile(
                            "(also( ?accept(ed)?)?|accept(ed)?|alternat(iv)?es?|other)( ?answers?)?"),
            WRONG,
                    Pattern.compile(
                            "(wrong|incorrect|false|fake|distractors?)( ?(answer|choice|option)s?)?"),
            CHOICE, Pattern.compile("((answer )?(choice|option)s?|answer)?"));

    private static final Pattern NUMBER = Pattern.compile("(.*?) ?((?<=\\D)\\d{1,2}|\\b[a-f])");

    static final Sheet.Columns ALL = new Sheet.Columns(
            List.of(QUESTION, ANSWER),
            Stream.concat(
                            Stream.of(CATEGORY),
                            Stream.of(ALSO, WRONG, CHOICE).flatMap(QuestionColumns::family))
                    .toList(),
            QuestionColumns::nameOf);

    private QuestionColumns() {}

    /** Throws a {@link Refusal} if the row's answer is not among its choices. */
    static PackQuestion questionIn(Sheet.Row row) {
        List<String> choices = listed(row, CHOICE);
        String answer = choices.isEmpty() || row.cell(ANSWER).isEmpty()
                ? row.cell(ANSWER)
                : chosen(row, choices);
        return new PackQuestion(
                null,
                row.cell(CATEGORY),
                row.cell(QUESTION),
                answer,
                listed(row, ALSO),
                Stream.concat(
                                listed(row, WRONG).stream(),
                                choices.stream().filter(choice -> !choice.equals(answer)))
                        .toList());
    }

    /** The answer is the text of a choice, or else the letter or number of its column. */
    private static String chosen(Sheet.Row row, List<String> choices) {
        String answer = row.cell(ANSWER);
        String key = Text.caselessKey(answer);
        Optional<String> byText = choices.contains(answer)
                ? Optional.of(answer)
                : choices.stream().filter(answer::equalsIgnoreCase).findFirst();
        Optional<String> byColumn = Optional.of(key)
                .filter(label -> label.matches("[1-9a-f]"))
                .map(label -> row.cell(CHOICE + numberOf(label)))
                .filter(cell -> !cell.isEmpty());
        if (byText.isPresent() && byColumn.isPresent() && !byText.equals(byColumn)) {
            throw new Refusal(
                    "invalid_form",
                    "The answer \"%s\" could be that choice, or the column that holds \"%s\". Give the other choices in columns headed wrong 1, wrong 2 and so on."
                            .formatted(answer, byColumn.get()));
        }
        return byText.or(() -> byColumn)
                .orElseThrow(() -> new Refusal(
                        "invalid_form",
                        "The answer \"" + answer + "\" is not one of the choices."));
    }

    /** The unnumbered column may list several, and each numbered one has one. */
    private static List<String> listed(Sheet.Row row, String column) {
        return family(column)
                .flatMap(name -> name.equals(column)
                        ? Stream.of(row.cell(name).split("[|;\\n]", -1))
                        : Stream.of(row.cell(name)))
                .map(String::strip)
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    private static Stream<String> family(String column) {
        return Stream.concat(
                Stream.of(column),
                IntStream.rangeClosed(1, NUMBERED).mapToObj(number -> column + number));
    }

    private static String nameOf(String heading) {
        String words = GAPS.matcher(ASIDES.matcher(heading).replaceAll(""))
                .replaceAll(" ")
                .strip();
        for (var single : SINGLES.entrySet()) {
            if (single.getValue().matcher(words).matches()) {
                return single.getKey();
            }
        }
        Matcher numbered = NUMBER.matcher(words);
        String stem = numbered.matches() ? numbered.group(1) : words;
        String number = numbered.matches() ? numberOf(numbered.group(2)) : "";
        return FAMILIES.entrySet().stream()
                .filter(family ->
                        !words.isEmpty() && family.getValue().matcher(stem).matches())
                .map(family -> family.getKey() + number)
                .findFirst()
                .orElse(heading);
    }

    private static String numberOf(String label) {
        return String.valueOf(
                label.matches("\\d+") ? Integer.parseInt(label) : label.charAt(0) - 'a' + 1);
    }
}
