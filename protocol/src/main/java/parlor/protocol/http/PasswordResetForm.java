package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

/**
 * The body of {@code POST /api/password-resets}. The confirmation may be left out, and
 * {@code /api/password-resets/check} needs only the token.
 *
 * @param token what follows the {@code #} in the host's link
 */
public record PasswordResetForm(
        @Nullable String token,
        @Nullable String password,
        @Nullable String passwordConfirmation) {}
