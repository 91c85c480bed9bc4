package parlor.server.errors;

import parlor.protocol.User;

import java.util.Map;

/**
 * A request that is turned down, with nothing changed. It is an answer, so it has no stack trace.
 */
public final class Refusal extends RuntimeException {
    private final String code;
    private final Map<String, String> fields;

    /**
     * Makes a refusal.
     *
     * @param code stable and in snake case, for programs
     * @param message a sentence for people
     */
    public Refusal(String code, String message) {
        this(code, message, Map.of());
    }

    private Refusal(String code, String message, Map<String, String> fields) {
        super(message, null, false, false);
        this.code = code;
        this.fields = fields;
    }

    /** Refuses a form, saying what is wrong with each field. */
    public static Refusal ofFields(String code, Map<String, String> fields) {
        return new Refusal(code, String.join(" ", fields.values()), fields);
    }

    /** Throws {@code not_for_bots} if this is a bot account. */
    public static void ifBot(User user, String message) {
        if (user.automated()) {
            throw new Refusal("not_for_bots", message);
        }
    }

    public static Refusal signedOut() {
        return new Refusal("signed_out", "Sign in, or play as a guest, first.");
    }

    public static Refusal busy() {
        return new Refusal("busy", "The server is too busy for that. Try again in a moment.");
    }

    public static Refusal serverFull(String reason) {
        return new Refusal(
                "server_full", "The server is full: " + reason + ". Try again in a few minutes.");
    }

    public static Refusal badCursor() {
        return new Refusal("malformed", "The cursor must be the \"next\" of an earlier page.");
    }

    public static Refusal unavailable() {
        return new Refusal(
                "unavailable", "The server cannot reach its database. Try again in a moment.");
    }

    public static Refusal internalError() {
        return new Refusal(
                "internal_error", "Something went wrong on the server. Its log has the details.");
    }

    public String code() {
        return code;
    }

    /** Empty unless a form was refused. */
    public Map<String, String> fields() {
        return fields;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
