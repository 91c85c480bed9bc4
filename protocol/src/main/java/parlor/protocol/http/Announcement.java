package parlor.protocol.http;

/**
 * What an administrator has told everyone.
 *
 * @param at in milliseconds since the Unix epoch
 * @param remainingMillis how much longer it is to be shown
 */
public record Announcement(String text, long at, long remainingMillis) {}
