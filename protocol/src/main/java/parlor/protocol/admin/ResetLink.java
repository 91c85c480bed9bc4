package parlor.protocol.admin;

/** A one-time link for choosing a password. */
public record ResetLink(String url, long expiresAt) {}
