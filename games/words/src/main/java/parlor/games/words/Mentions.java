package parlor.games.words;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds what would be a right guess in a sentence, however it is spaced, punctuated or stretched,
 * but not inside another word: "P-a-r-i-s" and "Pariiiis" mention Paris, and "comparison" does not.
 */
public final class Mentions {
    private static final Pattern DECORATION = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");
    private static final Pattern SPACE_IN_NUMBER = Pattern.compile("(?<=\\p{N}) (?=\\p{N})");
    private static final Pattern STRETCHED = Pattern.compile("(\\p{L})\\1{2,}+");

    /** A phrase this long is seldom inside another word by chance. */
    private static final int UNMISTAKABLE_FROM_LETTERS = 9;

    private Mentions() {}

    public static boolean anyAppearsIn(List<String> phrases, String sentence) {
        String bare = bare(Normalizer.normalize(Characters.plain(sentence), Normalizer.Form.NFKD));
        Matcher stretched = STRETCHED.matcher(Letters.fold(Letters.caseless(bare)));
        List<Phrase> said = phrases(Stream.of(
                sentence,
                bare(sentence),
                bare,
                SPACE_IN_NUMBER.matcher(bare).replaceAll(""),
                stretched.replaceAll("$1"),
                stretched.replaceAll("$1$1")));
        return phrases.stream().anyMatch(phrase -> appearsIn(phrase, sentence, said));
    }

    private static boolean appearsIn(String phrase, String sentence, List<Phrase> said) {
        String letters = Phrase.of(bare(phrase)).letters();
        if (letters.isEmpty()) {
            return Characters.plain(sentence)
                    .replace(" ", "")
                    .contains(Characters.plain(phrase).replace(" ", ""));
        }
        boolean unmistakable = letters.length() >= UNMISTAKABLE_FROM_LETTERS;
        List<Phrase> sought = phrases(Stream.concat(
                Stream.of(phrase, bare(phrase)),
                unmistakable ? Stream.empty() : Spelling.pluralsOf(letters)));
        return said.stream()
                .anyMatch(reading -> sought.stream().anyMatch(reading::hasTokens)
                        || (unmistakable && reading.letters().contains(letters)));
    }

    private static String bare(String text) {
        return DECORATION.matcher(Characters.plain(text)).replaceAll(" ");
    }

    private static List<Phrase> phrases(Stream<String> texts) {
        return texts.distinct().map(Phrase::of).toList();
    }
}
