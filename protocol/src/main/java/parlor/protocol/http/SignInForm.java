package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

/**
 * The body of {@code POST /api/sessions}.
 *
 * @param login a username or an email address
 */
public record SignInForm(@Nullable String login, @Nullable String password) {}
