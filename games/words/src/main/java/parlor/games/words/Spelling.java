package parlor.games.words;

import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells a slip of spelling, or a plural, from another word. It has no dictionary. */
final class Spelling {
    private static final DamerauLevenshteinDistance DISTANCE = new DamerauLevenshteinDistance();

    /** A shorter word with one letter changed is usually another word: "Iran", "Iraq". */
    private static final int ONE_SLIP_FROM = 5;

    /** Keeps Austria from Australia, and Slovakia from Slovenia. */
    private static final int TWO_SLIPS_FROM = 9;

    private static final int THREE_SLIPS_FROM = 14;

    /** People seldom miss a short word's first letter: "Gambia" is no slip for "Zambia". */
    private static final int ANY_INITIAL_FROM = 7;

    /** As in "child" and "children". */
    private static final int MOST_LETTERS_APART = 3;

    private static final List<String> INITIALS_ALIKE = List.of("ck", "sz", "gj", "iy");
    private static final Pattern DOUBLED = Pattern.compile("(\\p{L})\\1+");
    private static final Pattern SILENT_H = Pattern.compile("(?<=[bdgkrw])h");
    private static final String ARABIC_ARTICLE = "ال";
    private static final Pattern VOWEL = Pattern.compile("[aeiou]");

    /** The end of a singular, and what its plural may have there. */
    private static final Map<Pattern, String> PLURALS = Map.ofEntries(
            plural("(?<=...|\\])", "s"),
            plural("(?<=.[sxzo]|ch|sh)", "es"),
            plural("(?<=..)y", "ies"),
            plural("(?<=..)fe?", "ves"),
            plural("(?<=...)us", "i"),
            plural("(?<=....)(?:um|on)", "a"),
            plural("(?<=..)is", "es"),
            plural("(?<=..)[ei]x", "ices"),
            plural("man", "men"),
            plural("(?<=^[ml])ouse", "ice"),
            plural("goose", "geese"),
            plural("foot", "feet"),
            plural("tooth", "teeth"),
            plural("child", "children"),
            plural("person", "people"),
            plural("^quiz", "quizzes"),
            plural("^die", "dice"),
            plural("^ox", "oxen"));

    private Spelling() {}

    /** Whether a word by itself is the right one, misspelt or in the other number. */
    static boolean isSlip(String right, String typed) {
        if (Math.abs(right.length() - typed.length()) > MOST_LETTERS_APART
                || (Numerals.isRoman(right) && Numerals.isRoman(typed))) {
            return false;
        }
        int letters = lettersIn(right);
        int shorter = Math.min(letters, lettersIn(typed));
        return differInNumber(right, typed)
                || differInDoubling(right, typed)
                || (shorter >= 3
                        && (right.equals(ARABIC_ARTICLE + typed)
                                || typed.equals(ARABIC_ARTICLE + right)))
                || (letters == ONE_SLIP_FROM - 1 && isSwap(right, typed))
                || ((shorter >= ANY_INITIAL_FROM
                                || beginAlike(right, typed)
                                || isSwap(right, typed))
                        && distanceAloud(right, typed)
                                <= allowance(Math.min(letters, shorter + 1)));
    }

    /**
     * Among other words, a short one may have a slip too: "van Gough", "de Vinci". A lone letter,
     * or another consonant in a very short word, still names something else: "Plan B", "5 kg".
     */
    static boolean isSlipAmongOthers(String right, String typed) {
        if (isSlip(right, typed)) {
            return true;
        }
        int shorter = Math.min(lettersIn(right), lettersIn(typed));
        if (shorter < 2 || (Numerals.isRoman(right) && Numerals.isRoman(typed))) {
            return false;
        }
        return isSwap(right, typed)
                || (beginAlike(right, typed)
                        && distance(right, typed) == 1
                        && (lettersIn(right) > 3 || consonants(right).equals(consonants(typed))));
    }

    /** How many letters may be added, dropped, changed or swapped in so many. */
    static int allowance(int letters) {
        return (int) Stream.of(ONE_SLIP_FROM, TWO_SLIPS_FROM, THREE_SLIPS_FROM)
                .filter(from -> letters >= from)
                .count();
    }

    static int distance(String one, String other) {
        // Commons Text 1.15 compares boxed characters by identity, which holds only below 128.
        List<Integer> alphabet = (one + other).codePoints().distinct().boxed().toList();
        return DISTANCE.apply(recoded(one, alphabet), recoded(other, alphabet));
    }

    /** A silent h in the wrong place, as in "Ghandi", counts for nothing. */
    private static int distanceAloud(String one, String other) {
        return Math.min(
                distance(one, other),
                distance(
                        SILENT_H.matcher(one).replaceAll(""),
                        SILENT_H.matcher(other).replaceAll("")));
    }

    static int lettersIn(String text) {
        return (int) text.codePoints().filter(Character::isAlphabetic).count();
    }

    private static boolean differInNumber(String one, String other) {
        return pluralsOf(one).anyMatch(other::equals) || pluralsOf(other).anyMatch(one::equals);
    }

    /** What an English plural of the word could be. Most of them are not. */
    static Stream<String> pluralsOf(String word) {
        return PLURALS.entrySet().stream()
                .map(rule -> rule.getKey().matcher(word).replaceFirst(rule.getValue()))
                .filter(plural -> !plural.equals(word));
    }

    private static boolean differInDoubling(String one, String other) {
        String single = DOUBLED.matcher(one).replaceAll("$1");
        return lettersIn(single) >= 3 && single.equals(DOUBLED.matcher(other).replaceAll("$1"));
    }

    private static boolean isSwap(String one, String other) {
        return Arrays.equals(
                        one.chars().sorted().toArray(), other.chars().sorted().toArray())
                && distance(one, other) == 1;
    }

    private static boolean beginAlike(String one, String other) {
        int initial = one.codePointAt(0);
        int otherInitial = other.codePointAt(0);
        return initial == otherInitial
                || INITIALS_ALIKE.stream()
                        .anyMatch(pair ->
                                pair.indexOf(initial) >= 0 && pair.indexOf(otherInitial) >= 0);
    }

    private static String recoded(String text, List<Integer> alphabet) {
        int[] positions = text.codePoints().map(alphabet::indexOf).toArray();
        return new String(positions, 0, positions.length);
    }

    private static String consonants(String word) {
        return VOWEL.matcher(word).replaceAll("");
    }

    private static Map.Entry<Pattern, String> plural(String ending, String becomes) {
        return Map.entry(Pattern.compile(ending + "$"), becomes);
    }
}
