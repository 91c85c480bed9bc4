package parlor.server.accounts;

import parlor.server.errors.Refusal;
import parlor.server.text.Text;

import java.util.regex.Pattern;

/** What a username may be, and which spellings are the same one. */
final class Usernames {
    private static final int MIN_LENGTH = 3;

    /** No {@code @}, so that a login is never both a username and an email address. */
    private static final Pattern SHAPE =
            Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}\\x{200C}\\x{200D}_. -]*");

    /** Two characters are a whole name in Chinese, Japanese and Korean. */
    private static final Pattern SHORT_NAME =
            Pattern.compile("[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}ー가-힣]{2}");

    /** The scripts whose spelling needs joiners, with the vowel signs of Arabic. */
    private static final String JOINING =
            "\\p{IsArabic}\\x{64B}-\\x{652}\\p{IsSyriac}\\p{IsNko}\\p{IsMongolian}\\p{IsDevanagari}"
                    + "\\p{IsBengali}\\p{IsGurmukhi}\\p{IsGujarati}\\p{IsOriya}\\p{IsTamil}"
                    + "\\p{IsTelugu}\\p{IsKannada}\\p{IsMalayalam}\\p{IsSinhala}\\p{IsMyanmar}\\p{IsKhmer}";

    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");

    /** Any invisible character but one joiner after a letter of those scripts. */
    private static final Pattern NEEDLESS =
            Pattern.compile("(?!(?<=[" + JOINING + "])[\\x{200C}\\x{200D}])\\p{Cf}");

    private Usernames() {}

    /** The username to store and show, or else throws {@code bad_text}. */
    static String check(String typed) {
        String username = Text.line(
                "A username", NEEDLESS.matcher(typed).replaceAll(""), Nicknames.MAX_LENGTH);
        if (Text.length(visible(username)) < MIN_LENGTH
                && !SHORT_NAME.matcher(username).matches()) {
            throw new Refusal(
                    "bad_text",
                    "A username needs at least " + MIN_LENGTH
                            + " characters, or 2 in Chinese, Japanese or Korean.");
        }
        if (!SHAPE.matcher(username).matches()) {
            throw new Refusal(
                    "bad_text",
                    "A username can have letters, digits, spaces, dots, hyphens and underscores.");
        }
        return NameCheck.requireNotDeceptive(username);
    }

    /**
     * Ignores joiners, so that they can neither imitate a name nor be needed to sign in, and the
     * {@code @} that pages show before a username. Keys are stored.
     */
    static String key(String typed) {
        return Text.nameKey(visible(typed)).replaceFirst("^@ ?", "");
    }

    private static String visible(String text) {
        return INVISIBLE.matcher(text).replaceAll("");
    }
}
