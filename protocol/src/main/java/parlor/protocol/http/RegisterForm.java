package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

/**
 * The body of {@code POST /api/users}. All but the confirmation are needed, and each one missing is
 * reported beside its field.
 */
public record RegisterForm(
        @Nullable String username,
        @Nullable String email,
        @Nullable String password,
        @Nullable String passwordConfirmation) {}
