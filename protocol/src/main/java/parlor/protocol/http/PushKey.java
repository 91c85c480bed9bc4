package parlor.protocol.http;

/** The server's VAPID key, in base64url. */
public record PushKey(String publicKey) {}
