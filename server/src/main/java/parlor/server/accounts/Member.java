package parlor.server.accounts;

import org.jspecify.annotations.Nullable;

import java.time.Instant;
import java.util.UUID;

/**
 * A user, a guest or a bot account, as the host sees them.
 *
 * @param username null for a guest
 * @param email null for a guest or a bot
 * @param seenAt up to a day early; null if they have no sign-in left
 */
public record Member(
        UUID id,
        String name,
        @Nullable String username,
        @Nullable String email,
        Instant joinedAt,
        @Nullable Instant seenAt,
        boolean banned,
        boolean loadTester,
        boolean bot) {
    public boolean isGuest() {
        return username == null;
    }
}
