package parlor.protocol.http;

/**
 * A browser that takes my pushes.
 *
 * @param name such as "Firefox on Android"
 * @param current whether it was added with the sign-in that asks
 * @param addedAt in milliseconds since the Unix epoch
 */
public record PushDevice(String id, String name, boolean current, long addedAt) {}
