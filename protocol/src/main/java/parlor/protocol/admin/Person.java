package parlor.protocol.admin;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Restriction;
import parlor.protocol.User;

/**
 * A user, a guest or a bot account, as an administrator sees them.
 *
 * @param username absent for a guest
 * @param seenAt up to a day early; absent if they have no sign-in left
 */
public record Person(
        User user,
        @Nullable String username,
        @Nullable String email,
        long joinedAt,
        @Nullable Long seenAt,
        boolean admin,
        boolean loadTester,
        @Nullable Restriction ban,
        @Nullable Restriction mute) {}
