package parlor.server.accounts;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Restriction;
import parlor.protocol.User;
import parlor.protocol.admin.Person;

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
        User user,
        @Nullable String username,
        @Nullable String email,
        Instant joinedAt,
        @Nullable Instant seenAt,
        boolean admin,
        boolean loadTester,
        @Nullable Restriction ban,
        @Nullable Restriction mute) {
    public UUID id() {
        return UUID.fromString(user.id());
    }

    public String name() {
        return user.name();
    }

    public boolean bot() {
        return user.automated();
    }

    public boolean isGuest() {
        return username == null;
    }

    public boolean banned() {
        return ban != null;
    }

    /** The name that no other has, if there is one. */
    public String label() {
        return requireNonNullElse(username, user.name());
    }

    public Person toPerson() {
        return new Person(
                user,
                username,
                email,
                joinedAt.toEpochMilli(),
                seenAt == null ? null : seenAt.toEpochMilli(),
                admin,
                loadTester,
                ban,
                mute);
    }
}
