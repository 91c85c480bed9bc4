package parlor.server.text;

import com.ibm.icu.text.SpoofChecker;

import java.lang.Character.UnicodeScript;
import java.text.Normalizer;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells when one person's name could be taken for another's, by Unicode's list of confusables. */
public final class Names {
    private static final SpoofChecker CONFUSABLES = new SpoofChecker.Builder().build();
    private static final Pattern UNSEEN =
            Pattern.compile("[\\p{Cf}\\x{34F}\\x{FE00}-\\x{FE0F}\\x{E0100}-\\x{E01EF}]");
    private static final Pattern BLANKS =
            Pattern.compile("[\\p{Z}\\x{115F}\\x{1160}\\x{2800}\\x{3164}\\x{FFA0}]+");
    private static final Pattern NOT_LETTERS = Pattern.compile("[^\\p{L}\\p{M}\\p{Cf}]+");

    /** No name begins with "rn", which passes for "m". */
    private static final Pattern PLAIN_WORD = Pattern.compile("(?!rn)[A-Z]?[a-z]+|[A-Z]+");

    private static final Set<UnicodeScript> LIKE_LATIN = EnumSet.of(
            UnicodeScript.CYRILLIC,
            UnicodeScript.GREEK,
            UnicodeScript.ARMENIAN,
            UnicodeScript.CHEROKEE,
            UnicodeScript.LISU);

    private static final int MOST_LOOKS_KEPT = 2000;
    private static final int LONGEST_KEPT = 100;

    /** Each arrival at a table asks for the look of everyone who is there, several times. */
    private static final Map<String, String> LOOKS = new ConcurrentHashMap<>();

    private Names() {}

    /** The same for names that look alike, such as Bill, BiII and Bi11. Keys are stored. */
    public static String look(String name) {
        if (name.length() > LONGEST_KEPT) {
            return workOutLook(name);
        }
        if (LOOKS.size() >= MOST_LOOKS_KEPT) {
            LOOKS.clear();
        }
        return LOOKS.computeIfAbsent(name, Names::workOutLook);
    }

    private static String workOutLook(String name) {
        String seen =
                UNSEEN.matcher(Normalizer.normalize(name, Normalizer.Form.NFKD)).replaceAll("");
        String spaced = BLANKS.matcher(seen).replaceAll(" ").strip();
        // Before lowering the case, since I passes for l; and after, since M becomes m.
        String shapes =
                CONFUSABLES.getSkeleton(Text.withoutLatinAccents(spaced)).toLowerCase(Locale.ROOT);
        return Text.withoutLatinAccents(CONFUSABLES.getSkeleton(shapes));
    }

    /** Tests whether a name reads like one of these, so that a table must tell them apart. */
    public static Predicate<String> readingLike(List<String> others) {
        Set<String> keys = others.stream().map(Text::nameKey).collect(Collectors.toSet());
        Set<String> looks = others.stream().map(Names::look).collect(Collectors.toSet());
        return name -> keys.contains(Text.nameKey(name)) || looks.contains(look(name));
    }

    /**
     * Whether a name is made to pass for another. Sharing one is not imitating, and nor is anything
     * written plainly: Sam is free to be Sam, and Amie to be Amie beside Arnie.
     */
    public static boolean imitates(String name, String other) {
        return look(name).equals(look(other))
                && !isPlain(name)
                && !Text.nameKey(name).equals(Text.nameKey(other));
    }

    /** Whether it is only words of Latin letters, with capitals where they usually go. */
    public static boolean isPlain(String name) {
        return Stream.of(Text.withoutLatinAccents(Normalizer.normalize(name, Normalizer.Form.NFD))
                        .split("[ '-]", -1))
                .allMatch(PLAIN_WORD.asMatchPredicate());
    }

    /** Whether a word has Latin letters among letters of another alphabet that pass for Latin. */
    public static boolean mixesAlphabets(String name) {
        return NOT_LETTERS
                .splitAsStream(name)
                .anyMatch(word -> word.codePoints()
                                .anyMatch(letter -> UnicodeScript.of(letter) == UnicodeScript.LATIN)
                        && word.codePoints().anyMatch(Names::passesForLatin));
    }

    private static boolean passesForLatin(int letter) {
        return LIKE_LATIN.contains(UnicodeScript.of(letter))
                && look(Character.toString(letter)).matches("[a-z]+");
    }
}
