package parlor.games.words;

import java.math.BigDecimal;

/**
 * One way to take some tokens in a row.
 *
 * @param end the index of the token after them
 * @param text has each number in square brackets, so that "1 2" does not run together as "12"
 * @param unlikely if a guess may be taken this way, but not an answer
 */
record Reading(int end, String text, boolean unlikely) {
    /** Follows the brackets of every ordinal, the first included. */
    static final String ORDINAL = "th";

    static Reading of(int end, String text) {
        return new Reading(end, text, false);
    }

    static String number(String digits) {
        return "[" + digits + "]";
    }

    static String number(BigDecimal value) {
        return number(value.stripTrailingZeros().toPlainString());
    }

    static String withoutOrdinals(String text) {
        return text.replace("]" + ORDINAL, "]");
    }

    boolean isOrdinal() {
        return text.endsWith("]" + ORDINAL);
    }

    Reading asCardinal() {
        return of(end, withoutOrdinals(text));
    }
}
