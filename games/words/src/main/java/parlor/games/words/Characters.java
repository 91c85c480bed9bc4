package parlor.games.words;

import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives one form to characters that keyboards and scripts write in several. */
final class Characters {
    /** The information emoji is the only one that Unicode files as a letter. */
    private static final String LETTER_OR_DIGIT = "[\\p{L}\\p{Nd}\\p{Nl}&&[^\\x{2139}]]";

    private static final Pattern WORDLIKE = Pattern.compile(LETTER_OR_DIGIT + "|\\p{No}");

    /** Other compatibility forms stay, or ™ would be "tm" and 2² would be 22. */
    private static final Pattern STYLED =
            Pattern.compile("[" + LETTER_OR_DIGIT + "\\p{Z}\\x{FF00}-\\x{FFEF}]+");

    private static final Pattern VARIATION_SELECTORS =
            Pattern.compile("[\\x{FE00}-\\x{FE0F}\\x{E0100}-\\x{E01EF}]");

    /** Spares the joiners and tags that build one emoji out of several. */
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\p{Cf}&&[^\\x{200D}\\x{E0020}-\\x{E007F}]]"
                    + "|(?<=^|[\\p{L}\\p{M}\\p{N}\\p{P} ])\\x{200D}");

    private static final Pattern APOSTROPHES = Pattern.compile("[‘’‛ʼʻʽʾʿʹ`´′׳]");
    private static final Pattern SPACES = Pattern.compile("\\s+", Pattern.UNICODE_CHARACTER_CLASS);

    private static final Pattern TRADE_MARKS = Pattern.compile("[™®©℠]");
    private static final Pattern DASHES = Pattern.compile("[\\p{Pd}−]");
    private static final Pattern OTHER_DIGIT = Pattern.compile("[\\p{Nd}&&[^0-9]]");
    private static final Pattern POWER = Pattern.compile("[⁺⁻]?[⁰¹²³⁴-⁹]+");
    private static final Pattern SUBSCRIPT = Pattern.compile("[₀-₉]+");
    private static final Pattern FRACTION = Pattern.compile("[¼-¾⅐-⅞]");
    private static final Pattern LEVEL = Pattern.compile("[⁺⁻℃℉№…]");
    private static final Pattern TIMES = Pattern.compile("(?<=\\d ?)\\*(?= ?\\d)");

    private static final Pattern SPACED_SLASH = Pattern.compile("(?<=\\d) ?/ ?(?=\\d)");

    /** A phone puts a space after a comma, but no list goes on with "000". */
    private static final Pattern SPACE_IN_THOUSANDS =
            Pattern.compile("(?<=\\d[.,]) (?=0\\d\\d(?!\\d))");

    private static final Pattern CURRENCY_FIRST = Pattern.compile(
            "(?<!\\d ?)(\\p{Sc}) ?(\\.?\\d(?:[.,' ]?\\d)*+(?i: ?(?:thousand|million|billion|trillion))?)");

    /** People type "m2" for m², but nobody types "102" for 10². */
    private static final Pattern IDLE_CARET = Pattern.compile("(?<=\\p{L})\\^(?=\\d)");

    private static final Pattern IDLE_SUBSCRIPT_MARK = Pattern.compile("(?<=\\p{L})_(?=\\d)");

    private Characters() {}

    static boolean hasLetterOrDigit(String text) {
        return WORDLIKE.matcher(text).find();
    }

    /** Undoes the differences that come from a keyboard and not from its typist. */
    static String plain(String typed) {
        String text = decomposed(typed, STYLED, "");
        text = VARIATION_SELECTORS.matcher(text).replaceAll("");
        text = INVISIBLE.matcher(text).replaceAll("");
        text = Normalizer.normalize(text, Normalizer.Form.NFD);
        text = APOSTROPHES.matcher(text).replaceAll("'");
        return SPACES.matcher(text).replaceAll(" ").strip();
    }

    /** Writes the digits and signs of a {@link #plain} text as a US keyboard would. */
    static String withPlainNumbers(String plain) {
        String text = TRADE_MARKS.matcher(plain).replaceAll("");
        text = OTHER_DIGIT
                .matcher(text)
                .replaceAll(
                        digit -> String.valueOf(Character.digit(digit.group().codePointAt(0), 10)));
        text = decomposed(text, POWER, "^");
        text = decomposed(text, SUBSCRIPT, "_");
        text = decomposed(text, FRACTION, " ");
        text = decomposed(text, LEVEL, "");
        text = IDLE_CARET.matcher(text).replaceAll("");
        text = IDLE_SUBSCRIPT_MARK.matcher(text).replaceAll("");
        text = TIMES.matcher(text).replaceAll("×");
        text = SPACED_SLASH.matcher(text).replaceAll("/");
        text = SPACE_IN_THOUSANDS.matcher(text).replaceAll("");
        // The currency goes where it is spoken, so that "$5" reads as "five dollars".
        text = CURRENCY_FIRST.matcher(text).replaceAll("$2$1");
        return DASHES.matcher(text)
                .replaceAll("-")
                .replace('⁄', '/')
                .replace('♯', '#')
                .replace('٫', '.')
                .replace('٬', ',')
                .replace('٪', '%');
    }

    private static String decomposed(String text, Pattern forms, String prefix) {
        return forms.matcher(text)
                .replaceAll(form -> Matcher.quoteReplacement(
                        prefix + Normalizer.normalize(form.group(), Normalizer.Form.NFKD)));
    }
}
