package parlor.server.questions;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.games.api.packs.QuestionPack;
import parlor.protocol.http.PackQuestion;
import parlor.server.errors.Refusal;
import parlor.server.sheets.Sheet;
import parlor.server.text.Text;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Checks one question, whether typed into a form or read from a file, and names every fault. */
public final class QuestionCheck {
    /** For a question that was given none. */
    private static final String DEFAULT_CATEGORY = "General";

    private static final int MAX_CATEGORY_LENGTH = 60;
    private static final int MAX_WRONG_CHOICES = 5;

    private final Map<String, String> faults = new LinkedHashMap<>();

    private QuestionCheck() {}

    /** The question tidied, or else throws {@code invalid_form}. */
    public static QuestionPack.Entry entryOf(PackQuestion typed) {
        var check = new QuestionCheck();
        // An option's value has a bar between categories.
        String category = requireNonNullElse(typed.category(), "").replace('|', '/');
        String question = check.line(
                "question", "The question", typed.question(), QuestionPack.MAX_QUESTION_LENGTH);
        String answer =
                check.line("answer", "The answer", typed.answer(), QuestionPack.MAX_ANSWER_LENGTH);
        var entry = new QuestionPack.Entry(
                category.isBlank()
                        ? DEFAULT_CATEGORY
                        : check.line("category", "The category", category, MAX_CATEGORY_LENGTH),
                question,
                answer,
                check.lines(
                        "alsoAccepted",
                        "other answers that count",
                        typed.alsoAccepted(),
                        QuestionPack.MAX_OTHER_ANSWERS),
                check.lines(
                        "wrongChoices", "wrong choices", typed.wrongChoices(), MAX_WRONG_CHOICES));
        List<String> rightOnes = Stream.concat(Stream.of(answer), entry.alsoAccepted().stream())
                .map(Text::caselessKey)
                .toList();
        entry.wrongChoices().stream()
                .filter(wrong -> !wrong.isEmpty() && rightOnes.contains(Text.caselessKey(wrong)))
                .findFirst()
                .ifPresent(both -> check.faults.put(
                        "wrongChoices",
                        "\"" + both + "\" cannot be both a right answer and a wrong choice."));
        if (!check.faults.isEmpty()) {
            throw Refusal.ofFields("invalid_form", check.faults);
        }
        return entry;
    }

    /** The same for two questions that count as one. */
    public record Key(String question, String answer, Set<String> wrongChoices) {}

    public static Key keyOf(QuestionPack.Entry entry) {
        return new Key(
                Text.caselessKey(entry.question()),
                Text.caselessKey(entry.answer()),
                Set.copyOf(entry.wrongChoices()));
    }

    private String line(String field, String what, String typed, int maxLength) {
        try {
            return Sheet.line(what, typed, maxLength);
        } catch (Refusal refusal) {
            faults.putIfAbsent(field, refusal.getMessage());
            return "";
        }
    }

    private List<String> lines(String field, String what, @Nullable List<String> typed, int most) {
        List<String> lines = requireNonNullElse(typed, List.<String>of()).stream()
                .filter(line -> line != null && !line.isBlank())
                .map(line ->
                        line(field, "Each of the " + what, line, QuestionPack.MAX_ANSWER_LENGTH))
                .distinct()
                .toList();
        if (lines.size() > most) {
            faults.put(
                    field,
                    "A question can have at most %d %s, and this has %d."
                            .formatted(most, what, lines.size()));
        }
        return lines;
    }
}
