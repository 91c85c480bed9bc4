package parlor.games.api.notation;

/** A written hand that cannot be read or could not have been played. The message says why. */
public final class NotationException extends Exception {
    private static final int LONGEST_QUOTE = 40;

    public NotationException(String message) {
        super(message, null, false, false);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    /** The start of some input, short enough to repeat in a message. */
    public static String excerpt(Object input) {
        String text = input.toString();
        return text.codePointCount(0, text.length()) <= LONGEST_QUOTE
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "…";
    }
}
