package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

/**
 * The body of {@code POST /api/users}. The first three are needed, and each one missing is reported
 * beside its field.
 *
 * @param loadTester marks a new account as a load test's: on no leaderboard, and removed with the
 *     rest
 * @param invitation the end of an invitation link, where registering takes one
 */
public record RegisterForm(
        @Nullable String username,
        @Nullable String email,
        @Nullable String password,
        @Nullable String passwordConfirmation,
        @Nullable Boolean loadTester,
        @Nullable String invitation) {
    /** Without an invitation. */
    public RegisterForm(
            @Nullable String username,
            @Nullable String email,
            @Nullable String password,
            @Nullable String passwordConfirmation,
            @Nullable Boolean loadTester) {
        this(username, email, password, passwordConfirmation, loadTester, null);
    }
}
