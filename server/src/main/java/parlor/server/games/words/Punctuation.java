package parlor.server.games.words;

import java.util.regex.Pattern;

/** Drops hyphens, spaces and outer punctuation, except where they change a number. */
final class Punctuation {
    private static final String MINUS = "−";
    private static final String NUMBER = "\\p{Sc}?\\.?\\p{N}";

    private static final Pattern QUOTES = Pattern.compile("[“”„‟״]");
    private static final Pattern DASHES = Pattern.compile("[\\p{Pd}" + MINUS + "]");

    /** A dash before a number, unless it joins the number to a word, as in "catch-22". */
    private static final Pattern SIGN =
            Pattern.compile("(?<![\\p{L}\\p{M}\\p{N}])-(?=" + NUMBER + ")|^-(?= " + NUMBER + ")");

    private static final Pattern GAPS = Pattern.compile("[ -]+");

    /** Stops at the point of ".5", but not at the last dot of "...5". */
    private static final Pattern LEADING = Pattern.compile("^(?:\\.{2,}|(?!\\.\\p{N})[\\p{P} ])++");

    /** Spares the ends of "5%" and "C#". */
    private static final Pattern TRAILING =
            Pattern.compile("(?:(?!(?<=\\p{N} ?)[%‰‱٪]|(?<=\\p{L})#)[\\p{P} ])++$");

    /** "Ice-cream" is both "ice cream" and "icecream", but "1 2" is not "12". */
    private static final Pattern IDLE_GAP = Pattern.compile("(?<!\\p{N}) | (?!\\p{N})");

    private Punctuation() {}

    /** The text must have single spaces, and none at its ends. */
    static String fold(String spaced) {
        String text = QUOTES.matcher(spaced).replaceAll("\"");
        text = DASHES.matcher(text).replaceAll("-");
        text = SIGN.matcher(text).replaceAll(MINUS);
        text = GAPS.matcher(text).replaceAll(" ");
        text = LEADING.matcher(text).replaceFirst("");
        text = TRAILING.matcher(text).replaceFirst("");
        return IDLE_GAP.matcher(text).replaceAll("");
    }
}
