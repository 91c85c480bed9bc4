package parlor.games.words;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Takes case, accents and letter forms off a word, and leaves the marks that spell another. */
final class Letters {
    /** Scripts not named here, such as Japanese, Thai and the Indic ones, keep every mark. */
    private static final Pattern ACCENTS = Pattern.compile(String.join(
            "|",
            "(?<=[\\p{IsLatin}\\p{IsGreek}\\p{IsHebrew}\\p{IsSyriac}])\\p{Mn}+",
            // Cyrillic stress and the dots of ё; й, ї, ў, ѓ and ќ are letters of their own.
            "(?<=\\p{IsCyrillic}\\p{Mn}?)(?<![гк])[\\x{300}\\x{301}]",
            "(?<=е)\\x{308}",
            // Arabic short vowels, madda, hamza on a letter, and the stretching stroke.
            "[\\x{64B}-\\x{655}\\x{670}\\x{640}]"));

    /** Letters that Unicode does not take apart, as they are typed on a keyboard without them. */
    private static final Map<Integer, String> RESPELLED = Map.ofEntries(
            respelled('æ', "ae"),
            respelled('œ', "oe"),
            respelled('ø', "o"),
            respelled('ł', "l"),
            respelled('đ', "d"),
            respelled('ð', "d"),
            respelled('þ', "th"),
            respelled('ħ', "h"),
            respelled('ŧ', "t"),
            respelled('ς', "σ"),
            // Arabic, Persian and Urdu keyboards each have their own alef, kaf, yeh and heh.
            respelled('ٱ', "ا"),
            respelled('ک', "ك"),
            respelled('ی', "ي"),
            respelled('ى', "ي"),
            respelled('ة', "ه"),
            respelled('ۃ', "ه"),
            respelled('ە', "ه"),
            respelled('ہ', "ه"),
            respelled('ھ', "ه"));

    private static final Pattern UMLAUT = Pattern.compile("(?<=[aou])\\x{308}");

    private Letters() {}

    /** Down, up and down again, so that ẞ, ß and SS all meet, as do ı and I. */
    static String caseless(String text) {
        return text.toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }

    /** The word must be caseless and decomposed. The result is composed. */
    static String fold(String word) {
        String folded = ACCENTS.matcher(word)
                .replaceAll("")
                .codePoints()
                .map(Letters::asHiragana)
                .mapToObj(letter -> RESPELLED.getOrDefault(letter, Character.toString(letter)))
                .collect(Collectors.joining());
        return Normalizer.normalize(folded, Normalizer.Form.NFC);
    }

    /** Like {@link #fold}, but with two letters for ä, ö, ü, ø and å, as in a passport. */
    static String foldToDigraphs(String word) {
        return fold(
                UMLAUT.matcher(word).replaceAll("e").replace("ø", "oe").replace("a\u030A", "aa"));
    }

    private static int asHiragana(int letter) {
        boolean hasTwin = (letter >= 'ァ' && letter <= 'ヶ') || letter == 'ヽ';
        return hasTwin ? letter - 'ァ' + 'ぁ' : letter;
    }

    private static Map.Entry<Integer, String> respelled(char letter, String as) {
        return Map.entry((int) letter, as);
    }
}
