package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

/**
 * The body of a request that asks for the password again, such as deleting an account. A guest has
 * no password to give.
 */
public record CurrentPasswordForm(@Nullable String currentPassword) {}
