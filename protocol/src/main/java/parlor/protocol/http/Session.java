package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;

/**
 * A sign-in.
 *
 * @param token for {@code Authorization: Bearer}; given only when the sign-in is made
 */
public record Session(@Nullable String token, User user, boolean guest) {}
