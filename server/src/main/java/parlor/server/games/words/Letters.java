package parlor.server.games.words;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Takes case and accents off letters, and leaves the marks that spell a different word. */
final class Letters {
    /** Scripts not named here, such as Japanese, Thai and the Indic ones, keep every mark. */
    private static final Pattern ACCENTS = Pattern.compile(String.join(
            "|",
            "(?<=[\\p{IsLatin}\\p{IsGreek}\\p{IsHebrew}\\p{IsSyriac}])\\p{Mn}+",
            // Cyrillic stress and the dots of ё; й, ї, ў, ѓ and ќ are letters of their own.
            "(?<=\\p{IsCyrillic}\\p{Mn}?)(?<![гк])[\\x{300}\\x{301}]",
            "(?<=е)\\x{308}",
            // Arabic short vowels and the stretching stroke, then hamza and madda on an alef.
            "[\\x{64B}-\\x{652}\\x{670}\\x{640}]",
            "(?<=\\x{627}\\p{Mn}?)[\\x{653}-\\x{655}]"));

    /** Letters that Unicode does not take apart, as they are typed on a keyboard without them. */
    private static final Map<Integer, String> RESPELLED = Map.of(
            (int) 'æ', "ae",
            (int) 'œ', "oe",
            (int) 'ø', "o",
            (int) 'ł', "l",
            (int) 'đ', "d",
            (int) 'ð', "d",
            (int) 'þ', "th",
            (int) 'ħ', "h",
            (int) 'ŧ', "t",
            (int) 'ς', "σ");

    private Letters() {}

    /** The text must be decomposed. */
    static String fold(String text) {
        // Down, up and down again, so that ẞ, ß and SS all meet, as do ı and I.
        String caseless =
                text.toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
        return ACCENTS.matcher(caseless)
                .replaceAll("")
                .codePoints()
                .mapToObj(letter -> RESPELLED.getOrDefault(letter, Character.toString(letter)))
                .collect(Collectors.joining());
    }
}
