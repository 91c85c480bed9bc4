package parlor.games.words;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A word, numeral or symbol of a typed text.
 *
 * @param text without case or accents
 * @param withDigraphs the same, but with "ue" for "ü"
 * @param gap the spaces and punctuation before it
 */
record Token(String text, String withDigraphs, String gap) {
    /** These scripts join words, or their endings, without a space. */
    private static final String UNSPACED =
            "[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\p{IsThai}\\p{IsLao}\\p{IsKhmer}\\p{IsMyanmar}]";

    private static final Pattern UNSPACED_START = Pattern.compile(UNSPACED);
    private static final String LETTER = "[\\p{L}\\p{M}&&[^" + UNSPACED + "]]";
    private static final String AMOUNT = "\\.?\\d";

    /** Has an unknown or a sign of arithmetic, and no word longer than the "mc" of "E=mc2". */
    private static final Pattern FORMULA =
            Pattern.compile("(?!.*\\p{L}{3}).*(?:[=+^√π]|(?<!\\p{L})[xy](?!\\p{L})).*");

    /** What is punctuation anywhere else. A bracket matters where it opens or closes a sum. */
    private static final String OPERATOR =
            "[-/]|(?<=.)\\((?=[^()]+[-+])|(?<=[-+][^()]{1,20})\\)(?=.*[\\p{L}\\d(])";

    private static final Pattern TOKEN = Pattern.compile(String.join(
            "|",
            Numerals.PATTERN,
            // A Hangul syllable is decomposed into a consonant and what follows it.
            UNSPACED + "[\\p{M}\\x{1160}-\\x{11FF}]*+",
            "(?<word>\\p{L}(?:'?" + LETTER + ")*+)",
            // A dash before a number is its sign, unless it joins two things, as in "catch-22".
            "(?<![\\p{L}\\p{M}\\d%°)-])-(?=" + AMOUNT + ")|^-(?= " + AMOUNT + ")",
            "^-(?=(?:\\p{L}|pi|infinity|sin|cos|tan)(?![\\p{L}\\p{M}'])|[√∞])",
            // The ends of "O-", "A*" and "C#" are not punctuation either.
            "(?<=(?:^|[ \"“(])\\p{L}{1,2})[-*](?=\\p{P}*+$)|(?<=\\p{L})#",
            "[&%‰‱]|[^\\p{P} ~|]\\p{M}*+"));

    private static final Pattern TOKEN_IN_FORMULA = Pattern.compile(TOKEN + "|" + OPERATOR);

    /** In a text with no letter or digit, such as ":)", the punctuation is what is meant. */
    private static final Pattern ANY_CHARACTER = Pattern.compile("[^ ]");

    /** Leaves out chess pieces, suits, notes and signs of arithmetic, which say something. */
    private static final Pattern EMOJI = Pattern.compile(
            "[\\x{1F1E6}-\\x{1FAFF}\\x{2600}-\\x{27BF}⭐\\x{200D}\\x{E0020}-\\x{E007F}"
                    + "&&[^♔-♯✖➕-➗\\p{No}]]");

    private static final Pattern UNIT = Pattern.compile("[°\\p{Sc}]");

    /** Never empty, unless the text is blank. */
    static List<Token> allIn(String typed) {
        String plain = Characters.plain(typed);
        List<Token> tokens = Characters.hasLetterOrDigit(plain) ? words(plain) : List.of();
        return tokens.isEmpty()
                ? ANY_CHARACTER
                        .matcher(plain)
                        .results()
                        .map(symbol -> new Token(symbol.group(), symbol.group(), ""))
                        .toList()
                : tokens;
    }

    private static List<Token> words(String plain) {
        String text = Letters.caseless(Characters.withPlainNumbers(plain)).replace("'n'", " n ");
        var tokens = new ArrayList<Token>();
        Matcher found = (FORMULA.matcher(text).matches() ? TOKEN_IN_FORMULA : TOKEN).matcher(text);
        for (int end = 0; found.find(); end = found.end()) {
            String gap = text.substring(end, found.start());
            boolean isWord = found.group("word") != null;
            String whole = isWord ? found.group().replace("'", "") : found.group();
            for (String part : isWord ? NumberWords.split(whole) : List.of(whole)) {
                String folded = Letters.fold(part);
                if (!folded.isEmpty()) {
                    tokens.add(new Token(folded, Letters.foldToDigraphs(part), gap));
                    gap = "";
                }
            }
        }
        return tokens;
    }

    boolean isOfUnspacedScript() {
        return UNSPACED_START.matcher(text).lookingAt();
    }

    boolean isEmoji() {
        return EMOJI.matcher(text).lookingAt();
    }

    /** Whether it is the sign of a currency or of degrees. */
    boolean isUnit() {
        return UNIT.matcher(text).matches();
    }

    /** Whether nothing parts it from the token before, as in "CO2". */
    boolean isAttached() {
        return gap.isEmpty();
    }

    Token respelled(String word) {
        return new Token(word, word, gap);
    }
}
