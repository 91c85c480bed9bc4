package parlor.protocol.clubs;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;

/**
 * Someone in a club. Where there is a block between us, they are never online and have not
 * answered.
 *
 * @param coming their answer for the next night; absent if they have given none
 */
public record ClubMember(
        User user,
        boolean organiser,
        boolean online,
        @Nullable Boolean coming) {}
