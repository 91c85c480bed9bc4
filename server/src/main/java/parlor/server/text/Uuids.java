package parlor.server.text;

import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** Reads the ids that clients send. */
public final class Uuids {
    public static final int LENGTH = 36;
    public static final String PATTERN = "\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}";

    private static final Pattern WHOLE = Pattern.compile(PATTERN);

    private Uuids() {}

    /** Empty unless the text is a whole id; {@link UUID#fromString} would take fragments. */
    public static Optional<UUID> parse(String text) {
        return WHOLE.matcher(text).matches()
                ? Optional.of(UUID.fromString(text))
                : Optional.empty();
    }
}
