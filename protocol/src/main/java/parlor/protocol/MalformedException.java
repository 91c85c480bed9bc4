package parlor.protocol;

import org.jspecify.annotations.Nullable;

/** JSON that is not what the protocol allows. The message names the cause, for people. */
public final class MalformedException extends Exception {
    private final String code;
    private final @Nullable String id;

    MalformedException(String code, String message, @Nullable String id) {
        super(message, null, false, false);
        this.code = code;
        this.id = id;
    }

    /** The error code to answer with: {@code malformed} or {@code unknown_type}. */
    public String code() {
        return code;
    }

    /** The id of the offending message, if it had a usable one. */
    public @Nullable String id() {
        return id;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
