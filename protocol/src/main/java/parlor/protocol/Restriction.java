package parlor.protocol;

import org.jspecify.annotations.Nullable;

/**
 * A mute or a ban.
 *
 * @param reason absent if none was given
 * @param until in milliseconds since the Unix epoch; absent if it has no end
 */
public record Restriction(@Nullable String reason, @Nullable Long until) {}
