package parlor.protocol.http;

/** Whose password a link that is still good would set. */
public record PasswordResetInfo(String username) {}
