package parlor.server.text;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.protocol.TextRule;
import parlor.server.errors.Refusal;

import java.text.Bidi;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Checks the lines of text that people type and others see. */
public final class Text {
    private static final Pattern SPACES = Pattern.compile("\\s+", Pattern.UNICODE_CHARACTER_CLASS);

    private static final Pattern LATIN_ACCENTS = Pattern.compile("(?<=\\p{IsLatin})\\p{Mn}+");

    private Text() {}

    /**
     * Tidies the spacing of a line, drops its direction marks and composes its accents. It is never
     * cut short.
     *
     * @param what names the text at the start of a sentence, such as "A nickname"
     * @param maxLength in code points
     * @throws Refusal {@code bad_text}, if it is blank, too long or has a forbidden character
     */
    public static String line(String what, String typed, int maxLength) {
        String line = Normalizer.normalize(
                SPACES.matcher(TextRule.withoutDirectionMarks(typed))
                        .replaceAll(" ")
                        .strip(),
                Normalizer.Form.NFC);
        TextRule.fault(what, line, maxLength).ifPresent(fault -> {
            throw new Refusal(TextRule.CODE, fault);
        });
        return line;
    }

    /**
     * The same for a field of a form, which may be missing. Throws {@code invalid_form}, naming the
     * field.
     */
    public static String field(String name, String what, @Nullable String typed, int maxLength) {
        try {
            return line(what, requireNonNullElse(typed, ""), maxLength);
        } catch (Refusal refusal) {
            throw Refusal.ofFields("invalid_form", Map.of(name, refusal.getMessage()));
        }
    }

    /** A name for use in a sentence, which it cannot reorder even if it runs from right to left. */
    public static String isolated(String name) {
        return Bidi.requiresBidi(name.toCharArray(), 0, name.length())
                ? "\u2068" + name + "\u2069"
                : name;
    }

    /** What somebody wrote, isolated and with a full stop unless it has an ending of its own. */
    public static String asSentence(String text) {
        return isolated(text) + (text.matches(".*[.!?…。]") ? "" : ".");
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
        return withoutLatinAccents(Normalizer.normalize(caselessKey(name), Normalizer.Form.NFD));
    }

    static String withoutLatinAccents(String decomposed) {
        return LATIN_ACCENTS.matcher(decomposed).replaceAll("");
    }
}
