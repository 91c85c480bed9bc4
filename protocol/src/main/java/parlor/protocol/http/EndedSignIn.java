package parlor.protocol.http;

/**
 * A sign-in that was ended from elsewhere.
 *
 * @param endedAt milliseconds since the Unix epoch
 */
public record EndedSignIn(SignOutReason reason, long endedAt) {}
