package parlor.server.filter;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;

import parlor.server.text.Names;
import parlor.server.text.Text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One character of a text, with the letters that it may stand for.
 *
 * @param start where it begins in the text
 * @param end where it ends, with any marks and invisible characters that follow it; a run of spaces
 *     is one glyph
 * @param own the character in lower case
 * @param alike the letters that it looks like
 * @param coded the letters that it stands for only by custom, as 3 does for E
 */
record Glyph(
        int start, int end, int own, String alike, String coded, boolean letter, boolean capital) {
    private static final Map<Character, String> CODES = Map.ofEntries(
            Map.entry('0', "o"),
            Map.entry('1', "il"),
            Map.entry('3', "e"),
            Map.entry('4', "a"),
            Map.entry('5', "s"),
            Map.entry('7', "t"),
            Map.entry('8', "b"),
            Map.entry('9', "g"),
            Map.entry('@', "a"),
            Map.entry('$', "s"),
            Map.entry('!', "i"),
            Map.entry('|', "il"),
            Map.entry('+', "t"),
            Map.entry('I', "l"),
            Map.entry('l', "i"),
            Map.entry('v', "u"),
            Map.entry('V', "u"),
            Map.entry('€', "e"),
            Map.entry('¢', "c"));

    /**
     * Unicode names such as LATIN LETTER SMALL CAPITAL F, which no table of its own ties to a
     * letter.
     */
    private static final Pattern NAMED_AFTER_A_LETTER =
            Pattern.compile(".*(?:LATIN|REGIONAL INDICATOR).* ([A-Z])(?: WITH .*)?");

    private static final LoadingCache<Integer, String> ALIKE =
            Caffeine.newBuilder().maximumSize(5000).build(Glyph::lettersLike);

    static List<Glyph> in(String text) {
        var glyphs = new ArrayList<Glyph>(text.length());
        for (int at = 0; at < text.length(); ) {
            int character = text.codePointAt(at);
            int start = at;
            do {
                at += Character.charCount(text.codePointAt(at));
            } while (at < text.length()
                    && (isUnseen(text.codePointAt(at))
                            || (isSpace(character) && isSpace(text.codePointAt(at)))));
            String alike = character < 0x80 ? "" : ALIKE.get(character);
            glyphs.add(new Glyph(
                    start,
                    at,
                    Character.toLowerCase(character),
                    alike,
                    Character.isBmpCodePoint(character)
                            ? CODES.getOrDefault((char) character, "")
                            : "",
                    Character.isLetter(character) || !alike.isEmpty(),
                    Character.isUpperCase(character)));
        }
        return glyphs;
    }

    static boolean isUnseen(int character) {
        int type = Character.getType(character);
        return type == Character.FORMAT
                || type == Character.NON_SPACING_MARK
                || type == Character.ENCLOSING_MARK;
    }

    private static boolean isSpace(int character) {
        return Character.isWhitespace(character) || Character.isSpaceChar(character);
    }

    private static String lettersLike(int character) {
        var letters = new TreeSet<String>();
        Matcher named = NAMED_AFTER_A_LETTER.matcher(String.valueOf(Character.getName(character)));
        if (named.matches()) {
            letters.add(named.group(1).toLowerCase(Locale.ROOT));
        } else if (Character.isLetter(character)) {
            Stream.of(
                            Text.nameKey(Character.toString(character)),
                            Names.look(Character.toString(character)),
                            Names.look(Character.toString(Character.toUpperCase(character))))
                    .filter(look -> look.matches("[a-z]"))
                    .forEach(letters::add);
        }
        return String.join("", letters);
    }

    boolean isApostrophe() {
        return own == '\'' || own == '’';
    }
}
