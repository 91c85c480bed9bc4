package parlor.server.filter;

import parlor.server.errors.Refusal;
import parlor.server.text.Text;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A word or a phrase on a list. It is found as a whole word, but a star lets other letters stand at
 * that end.
 *
 * @param text in lower case, with one space between words
 */
public record Term(String text, boolean openStart, boolean openEnd) {
    public static final int MAX_LENGTH = 40;

    /** The numbers, bullets and quotes that come with a list from elsewhere. */
    private static final Pattern LIST_MARKS = Pattern.compile(
            "(?U)^\\s*(?:\\d+[.)]\\s+|[•·▪–—]\\s*|\\*\\s+)?[\"'“‘«]*|[\"'”’».]*\\s*$");

    /** Shorter ones are inside too many innocent words. */
    private static final int SHORTEST_WITH_STAR = 3;

    /**
     * Throws {@code bad_text} for one that is blank or too long, or has a star in the wrong place.
     */
    public static Term parse(String typed) {
        String line = Text.line(
                "A word for the filter",
                LIST_MARKS.matcher(typed).replaceAll("").toLowerCase(Locale.ROOT),
                MAX_LENGTH);
        Term term = of(line);
        String text = term.text();
        if (text.codePoints().noneMatch(Term::isVisible) || text.contains("*")) {
            throw new Refusal(
                    "bad_text",
                    "In “" + line
                            + "”, a * can stand only before or after the word. Type the word itself: its disguises are found anyway.");
        }
        if (!term.isWhole()
                && text.length() < SHORTEST_WITH_STAR
                && !Character.isIdeographic(text.codePointAt(0))) {
            throw new Refusal(
                    "bad_text",
                    "“" + line + "” would be found inside too many words. With a *, a word needs "
                            + SHORTEST_WITH_STAR + " letters.");
        }
        return term;
    }

    /**
     * Reads one that has been checked. It never throws, so that no stored list can keep a server
     * from starting.
     */
    static Term of(String line) {
        String written = line.strip();
        return new Term(
                written.replaceAll("^\\*+|\\*+$", "")
                        .replace('’', '\'')
                        .replaceAll("[ -]+", " ")
                        .strip(),
                written.startsWith("*"),
                written.endsWith("*"));
    }

    private static boolean isVisible(int character) {
        return character != ' ' && !Glyph.isUnseen(character);
    }

    /** The same in the plural, where that is likely to be no other word. */
    Stream<Term> withPlural() {
        return isWhole() && text.matches(".*[a-z]{4}")
                ? Stream.of(this, new Term(text + "s", false, false))
                : Stream.of(this);
    }

    Term runTogether() {
        return new Term(text.replace(" ", ""), openStart, openEnd);
    }

    boolean isWhole() {
        return !openStart && !openEnd;
    }

    /** As {@link #parse} reads it. */
    public String written() {
        return (openStart ? "*" : "") + text + (openEnd ? "*" : "");
    }
}
