package parlor.protocol.http;

import parlor.protocol.Restriction;
import org.jspecify.annotations.Nullable;
/**
 * A sign-in that was ended from elsewhere.
 *
 * @param endedAt milliseconds since the Unix epoch
 * @param ban while the account is banned
 */
public record EndedSignIn(SignOutReason reason, long endedAt, @Nullable Restriction ban) {}
