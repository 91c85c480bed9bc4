package parlor.protocol.clubs;

import org.jspecify.annotations.Nullable;

/**
 * A club, as an entry of a list or behind its invitation link.
 *
 * @param id absent for someone who is not a member yet
 * @param nextNight when its next night is; only for a member
 */
public record ClubSummary(
        @Nullable String id,
        String name,
        int members,
        @Nullable Long nextNight) {}
