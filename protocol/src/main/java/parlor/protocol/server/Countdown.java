package parlor.protocol.server;

/**
 * A running clock, as time left, so that a device's own clock does not matter.
 *
 * @param remainingMillis above the total while time is being allowed for a reveal
 */
public record Countdown(long remainingMillis, long totalMillis) {}
