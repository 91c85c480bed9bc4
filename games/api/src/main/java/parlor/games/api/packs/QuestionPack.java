package parlor.games.api.packs;

import static java.nio.charset.StandardCharsets.UTF_8;

import parlor.protocol.http.PackKind;

import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;

/** Questions and their answers. */
public record QuestionPack(String id, String name, List<Entry> entries) implements Pack {
    public static final int MAX_QUESTION_LENGTH = 300;
    public static final int MAX_ANSWER_LENGTH = 100;
    public static final int MAX_OTHER_ANSWERS = 10;

    /**
     * A question.
     *
     * @param alsoAccepted other answers that count when typed
     * @param wrongChoices none if the answer is typed, and otherwise one to five
     */
    public record Entry(
            String category,
            String question,
            String answer,
            List<String> alsoAccepted,
            List<String> wrongChoices) {
        public boolean isTyped() {
            return wrongChoices.isEmpty();
        }

        /** Stands for it in {@link Packs#seen}. It is short, since a room stores thousands. */
        public String key() {
            var digest = new CRC32();
            digest.update((question + "\n" + answer).getBytes(UTF_8));
            return Long.toString(digest.getValue(), Character.MAX_RADIX);
        }
    }

    /** The questions of these categories, in any case; with none given, all of them. */
    public List<Entry> in(List<String> categories) {
        return entries.stream()
                .filter(entry -> categories.isEmpty()
                        || categories.stream().anyMatch(entry.category()::equalsIgnoreCase))
                .toList();
    }

    @Override
    public Optional<Pack> as(PackKind kind) {
        return kind == PackKind.QUESTIONS && !entries.isEmpty()
                ? Optional.of(this)
                : Optional.empty();
    }
}
