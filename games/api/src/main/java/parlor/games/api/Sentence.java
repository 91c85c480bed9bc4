package parlor.games.api;

import java.util.List;
import java.util.Locale;

/**
 * Something that a game tells people, kept as a key and arguments until it is shown.
 *
 * @param key stable and in snake case; a refusal's is its error code
 * @param pattern the English, as for {@link String#format} if there are arguments
 */
public record Sentence(String key, String pattern, List<Object> arguments) {
    public static Sentence of(String key, String pattern, Object... arguments) {
        return new Sentence(key, pattern, List.of(arguments));
    }

    public String english() {
        return arguments.isEmpty()
                ? pattern
                : String.format(Locale.ROOT, pattern, arguments.toArray());
    }
}
