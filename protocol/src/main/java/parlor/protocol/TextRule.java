package parlor.protocol;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What every line of text must satisfy that one person types and others see. */
public final class TextRule {
    /** The error code for a line that breaks the rule. */
    public static final String CODE = "bad_text";

    /**
     * Controls, halves of surrogate pairs, and overrides that would reorder the text around them.
     */
    private static final Pattern FORBIDDEN =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    /**
     * Includes the Hangul fillers and the blank Braille cell, which pass for letters and symbols.
     */
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\p{Cf}\\p{M}\\p{Z}\\x{115F}\\x{1160}\\x{2800}\\x{3164}\\x{FFA0}]*");

    /** Unicode's Bidi_Control. Phones put these round the numbers and names that they copy. */
    private static final Pattern DIRECTION_MARKS =
            Pattern.compile("[\\x{61C}\\x{200E}\\x{200F}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    private TextRule() {}

    /** Drops the marks that come unseen with pasted text, which a {@link #fault} would refuse. */
    public static String withoutDirectionMarks(String typed) {
        for (int i = 0; i < typed.length(); i++) {
            // Every string of every move comes here, and nearly all are ASCII.
            if (typed.charAt(i) > 0x7F) {
                return DIRECTION_MARKS.matcher(typed).replaceAll("");
            }
        }
        return typed;
    }

    /**
     * A sentence on why the line is refused, if it is blank, too long or has a forbidden character.
     *
     * @param what names the text at the start of a sentence, such as "A nickname"
     * @param maxLength in code points
     */
    public static Optional<String> fault(String what, String line, int maxLength) {
        Matcher forbidden = FORBIDDEN.matcher(line);
        if (forbidden.find()) {
            return Optional.of("%s cannot contain the character U+%04X."
                    .formatted(what, forbidden.group().codePointAt(0)));
        }
        if (INVISIBLE.matcher(line).matches()) {
            return Optional.of(what + " cannot be blank.");
        }
        int length = line.codePointCount(0, line.length());
        if (length > maxLength) {
            return Optional.of("%s can have at most %d characters, and this has %d."
                    .formatted(what, maxLength, length));
        }
        return Optional.empty();
    }
}
