package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Restriction;

/**
 * A sign-in that was ended from elsewhere.
 *
 * @param endedAt milliseconds since the Unix epoch
 * @param ban while the account is banned
 */
public record EndedSignIn(
        SignOutReason reason, long endedAt, @Nullable Restriction ban) {}
