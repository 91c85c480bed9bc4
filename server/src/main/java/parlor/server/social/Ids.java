package parlor.server.social;

import parlor.server.support.Refusal;

import java.util.UUID;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Reads the ids that clients send. */
final class Ids {
    private static final Pattern UUID_FORM =
            Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private Ids() {}

    /** Throws what the caller says of an id that names nothing, if this cannot be one. */
    static UUID read(String typed, Supplier<Refusal> unknown) {
        if (!UUID_FORM.matcher(typed).matches()) {
            throw unknown.get();
        }
        return UUID.fromString(typed);
    }
}
