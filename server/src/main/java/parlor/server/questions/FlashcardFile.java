package parlor.server.questions;

import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

import parlor.server.sheets.RowFaults;
import parlor.server.sheets.Sheet;
import parlor.server.sheets.SheetException;
import parlor.server.text.Text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads cards as Anki and Quizlet export them: a front, a tab and a back, with no header. Anki's
 * lines that begin with # say where its other columns are.
 */
final class FlashcardFile {
    private static final Pattern SETTING = Pattern.compile(
            "#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):(.*)");
    private static final Map<String, String> SEPARATORS =
            Map.of("comma", ",", "semicolon", ";", "pipe", "|", "colon", ":", "tab", "\t");
    private static final Set<List<String>> HEADERS =
            Set.of(List.of("front", "back"), List.of("term", "definition"));

    /** A header may lie below a title. */
    private static final int LINES_SEARCHED_FOR_HEADER = 10;

    /** A front, a back, and the tags that an older Anki adds. */
    private static final int MOST_UNEXPLAINED_CELLS = 3;

    private static final int MOST_CELLS_READ = 20;

    private final String fileName;
    private final String text;
    private final Map<String, String> settings = new HashMap<>();
    private final RowFaults faults;
    private final List<Sheet.Row> rows = new ArrayList<>();

    FlashcardFile(String fileName, String text) {
        this.fileName = fileName;
        this.text = text;
        faults = new RowFaults(fileName);
        text.lines()
                .map(SETTING::matcher)
                .takeWhile(Matcher::matches)
                .forEach(line -> settings.put(
                        line.group(1), line.group(2).strip().toLowerCase(Locale.ROOT)));
    }

    /** Whether the text is cards, rather than a sheet with a header. */
    boolean isCards() {
        List<String> top = text.lines()
                .filter(line -> !line.isBlank())
                .limit(LINES_SEARCHED_FOR_HEADER)
                .toList();
        return !settings.isEmpty()
                || (top.stream().anyMatch(line -> line.contains("\t"))
                        && top.stream()
                                .map(line -> QuestionColumns.ALL.namesOf(
                                        List.of(line.replace("\"", "").split("[\t,;|]", -1))))
                                .noneMatch(names ->
                                        names.containsAll(QuestionColumns.ALL.required())));
    }

    Sheet read() {
        // Counted first, since each line becomes a list and perhaps a fault.
        if (text.lines().count() - settings.size() > Sheet.MAX_ROWS) {
            throw new SheetException(fileName + " has more than " + Sheet.MAX_ROWS
                    + " lines, which is the most for a pack.");
        }
        List<List<String>> records = records();
        for (int at = 0; at < records.size(); at++) {
            if (!records.get(at).stream().allMatch(String::isBlank)) {
                take(settings.size() + at + 1, records.get(at));
            }
        }
        return new Sheet(fileName, List.copyOf(rows), faults);
    }

    private List<List<String>> records() {
        String separator = SEPARATORS.getOrDefault(settings.getOrDefault("separator", "tab"), "\t");
        List<String> lines = text.lines().skip(settings.size()).toList();
        List<List<String>> plain = lines.stream()
                .map(line -> List.of(line.split(Pattern.quote(separator), -1)))
                .toList();
        // Quizlet quotes nothing, so a card of its may begin with a quotation mark.
        boolean quotesAreText = settings.isEmpty()
                && plain.stream()
                        .allMatch(cells -> cells.size() > 1 || cells.get(0).isBlank())
                && plain.stream()
                        .flatMap(List::stream)
                        .anyMatch(cell -> cell.startsWith("\"") && !cell.strip().endsWith("\""));
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .get();
        try (CSVParser parser = CSVParser.parse(String.join("\n", lines), format)) {
            return quotesAreText
                    ? plain
                    : parser.stream().map(CSVRecord::toList).toList();
        } catch (IOException | UncheckedIOException notQuoted) {
            return plain;
        }
    }

    private void take(long number, List<String> cells) {
        List<String> fields = IntStream.range(0, Math.min(cells.size(), MOST_CELLS_READ))
                .filter(at -> Stream.of("guid", "notetype", "deck", "tags")
                        .noneMatch(name -> columnOf(name) == at))
                .mapToObj(at -> plain(cells.get(at)))
                .toList();
        if (fields.size() < 2) {
            faults.add(number, "There is no tab between the question and its answer.");
        } else if (settings.isEmpty() && isOfSheet(fields)) {
            throw faults.endingWith(
                    number,
                    "These are not just the two sides of a flashcard. Add a header row that names the columns, with question and answer among them.");
        } else if (cells.stream()
                .anyMatch(cell -> cell.contains("{{c1::") || cell.contains("<img "))) {
            faults.add(
                    number,
                    "A card with a picture or a cloze cannot be asked. Leave it out of the export.");
        } else if (!rows.isEmpty()
                || !HEADERS.contains(
                        fields.stream().limit(2).map(Text::caselessKey).toList())) {

            int deck = columnOf("deck");
            // A card often gives other translations on further lines.
            List<String> answers =
                    fields.get(1).lines().filter(line -> !line.isBlank()).toList();
            rows.add(new Sheet.Row(
                    number,
                    Map.of(
                            QuestionColumns.QUESTION,
                            fields.get(0),
                            QuestionColumns.ANSWER,
                            answers.isEmpty() ? "" : answers.get(0),
                            QuestionColumns.ALSO,
                            answers.stream().skip(1).collect(Collectors.joining("\n")),
                            QuestionColumns.CATEGORY,
                            deck >= 0 && deck < cells.size() ? innermost(cells.get(deck)) : "")));
        }
    }

    /** Whether a row with no settings above it has more columns than a card, or others. */
    private boolean isOfSheet(List<String> fields) {
        boolean hasThird = fields.size() > 2 && !fields.get(2).isEmpty();
        return fields.stream().skip(MOST_UNEXPLAINED_CELLS).anyMatch(cell -> !cell.isEmpty())
                || (hasThird && (fields.get(1).endsWith("?") || fields.get(0).matches("\\d+\\.?")))
                || (rows.isEmpty()
                        && fields.stream()
                                .limit(MOST_UNEXPLAINED_CELLS)
                                .map(QuestionColumns.ALL::nameOf)
                                .anyMatch(QuestionColumns.QUESTION::equals));
    }

    /** A deck within a deck is written "Outer::Inner". */
    private static String innermost(String deck) {
        return deck.contains("::") ? deck.substring(deck.lastIndexOf("::") + 2) : deck;
    }

    /** From 0; negative if the file has no such column. */
    private int columnOf(String name) {
        String number = settings.getOrDefault(name + " column", "");
        return number.matches("\\d{1,4}") ? Integer.parseInt(number) - 1 : -1;
    }

    private String plain(String field) {
        String spoken = field.replaceAll("\\[sound:[^\\]\\[]*]", "");
        return ("true".equals(settings.get("html"))
                        ? Html.unescape(spoken.replaceAll("(?i)</?(br|div|p|li)\\b[^<>]*>", "\n")
                                .replaceAll("</?[a-zA-Z][^<>]*>", ""))
                        : spoken)
                .replace('\u00A0', ' ')
                .strip();
    }
}
