package parlor.protocol.clubs;

import org.jspecify.annotations.Nullable;

/** A stretch of a club's events. */
public record SeasonSummary(
        String id, String name, long beganAt, @Nullable Long endedAt) {}
