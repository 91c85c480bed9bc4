package parlor.server.accounts;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.server.errors.Refusal;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Gathers everything that is wrong with a form, so that it can be refused once, field by field. */
final class FormCheck {
    private final Map<String, String> errors = new LinkedHashMap<>();

    /**
     * What the check makes of a field, a missing one being empty. Its refusal is kept for later.
     */
    String field(String name, @Nullable String typed, UnaryOperator<String> check) {
        try {
            return check.apply(requireNonNullElse(typed, ""));
        } catch (Refusal refusal) {
            errors.put(name, refusal.getMessage());
            return "";
        }
    }

    /** The field {@code password}, which must match its confirmation if there is one. */
    String newPassword(@Nullable String typed, @Nullable String confirmation) {
        String password = field("password", typed, Credentials::checkPassword);
        if (confirmation != null && !confirmation.equals(requireNonNullElse(typed, ""))) {
            errors.put("passwordConfirmation", "The two passwords are not the same.");
        }
        return password;
    }

    /** The field {@code currentPassword}, which at this point need only be filled in. */
    String currentPassword(@Nullable String typed) {
        return filledIn("currentPassword", typed, "Enter your current password.");
    }

    String filledIn(String name, @Nullable String typed, String otherwise) {
        if (typed == null || typed.isEmpty()) {
            errors.put(name, otherwise);
            return "";
        }
        return typed;
    }

    /** Throws {@code invalid_form} if any field was wrong. */
    void finish() {
        if (!errors.isEmpty()) {
            throw Refusal.ofFields("invalid_form", errors);
        }
    }
}
