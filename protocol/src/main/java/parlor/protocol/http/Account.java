package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;

/**
 * My own account. A guest has no username or email address.
 *
 * @param joinedAt in milliseconds since the Unix epoch
 * @param emailConfirmed true once a link that was mailed there has been used, and otherwise absent
 */
public record Account(
        User user,
        boolean guest,
        @Nullable String username,
        @Nullable String email,
        long joinedAt,
        @Nullable Boolean emailConfirmed) {}
