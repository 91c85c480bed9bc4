package parlor.server.support;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks the lines of text that people type and others see. */
public final class Text {
    private static final Pattern SPACES = Pattern.compile("\\s+", Pattern.UNICODE_CHARACTER_CLASS);

    /**
     * Controls, halves of surrogate pairs, and overrides that would reorder the text around them.
     */
    private static final Pattern FORBIDDEN =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    /**
     * Includes the Hangul fillers and the blank Braille cell, which pass for letters and symbols.
     */
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\p{Cf}\\p{M} \\x{115F}\\x{1160}\\x{2800}\\x{3164}\\x{FFA0}]*");

    private static final Pattern LATIN_ACCENTS = Pattern.compile("(?<=\\p{IsLatin})\\p{Mn}+");

    private Text() {}

    /**
     * Tidies the spacing of a line and composes its accents. It is never cut short.
     *
     * @param what names the text at the start of a sentence, such as "A nickname"
     * @param maxLength in code points
     * @throws Refusal {@code bad_text}, if it is blank, too long or has a forbidden character
     */
    public static String line(String what, String typed, int maxLength) {
        String line = Normalizer.normalize(
                SPACES.matcher(typed).replaceAll(" ").strip(), Normalizer.Form.NFC);
        Matcher forbidden = FORBIDDEN.matcher(line);
        if (forbidden.find()) {
            throw new Refusal(
                    "bad_text",
                    "%s cannot contain the character U+%04X."
                            .formatted(what, forbidden.group().codePointAt(0)));
        }
        if (INVISIBLE.matcher(line).matches()) {
            throw new Refusal("bad_text", what + " cannot be blank.");
        }
        if (length(line) > maxLength) {
            throw new Refusal(
                    "bad_text",
                    "%s can have at most %d characters, and this has %d."
                            .formatted(what, maxLength, length(line)));
        }
        return line;
    }

    public static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    /** The same for two texts that differ only in case, width or outer spaces. Keys are stored. */
    public static String caselessKey(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .strip()
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
    }

    /** Like {@link #caselessKey}, and blind to accents on Latin letters too. */
    public static String nameKey(String name) {
        return LATIN_ACCENTS
                .matcher(Normalizer.normalize(caselessKey(name), Normalizer.Form.NFD))
                .replaceAll("");
    }
}
