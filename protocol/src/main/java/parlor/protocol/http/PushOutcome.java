package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

/**
 * How a test push to one device went.
 *
 * @param problem absent if its push service took it
 */
public record PushOutcome(String device, @Nullable String problem) {}
