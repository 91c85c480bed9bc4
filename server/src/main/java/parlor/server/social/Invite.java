package parlor.server.social;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.server.InviteOutcome;

import java.time.Duration;
import java.time.Instant;
import java.util.Objects;

/**
 * An invite as stored.
 *
 * @param room null for an invite to a new table, until accepting has made it
 * @param messageId of the message that sent it
 * @param answer null if nobody has ended it
 * @param finalMessageId of the message that ended it, if one did
 * @param lastingSince when a lasting invite was sent; null for any other
 * @param turnHours of its table, like {@code startsAt}
 */
record Invite(
        String id,
        User sender,
        User recipient,
        String game,
        @Nullable String room,
        String messageId,
        Instant expiresAt,
        @Nullable InviteOutcome answer,
        @Nullable String finalMessageId,
        @Nullable Instant lastingSince,
        @Nullable Integer turnHours,
        @Nullable Instant startsAt) {
    static final Duration LIFETIME = Duration.ofMinutes(2);
    static final Duration LASTING_LIFETIME = Duration.ofDays(1);

    /** Whether its sender is no longer waiting at their screen for the answer. */
    boolean isLate(Instant now) {
        return lastingSince != null
                && (startsAt != null || !now.isBefore(lastingSince.plus(LIFETIME)));
    }

    Instant sentAt() {
        return lastingSince != null ? lastingSince : expiresAt.minus(LIFETIME);
    }

    boolean offersTheSameAs(Invite other) {
        return game.equals(other.game) && Objects.equals(startsAt, other.startsAt);
    }

    boolean isAnswerable(Instant now) {
        return answer == null && now.isBefore(expiresAt);
    }

    /** What the two people are told: null while it is open, or its room is still being made. */
    @Nullable
    InviteOutcome outcome(Instant now) {
        if (answer == null || (answer == InviteOutcome.ACCEPTED && room == null)) {
            return now.isBefore(givenUpAt()) ? null : InviteOutcome.EXPIRED;
        }
        return answer;
    }

    /** One accepted at the last moment is allowed a little longer for its room to be made. */
    Instant givenUpAt() {
        return answer == null ? expiresAt : expiresAt.plusSeconds(10);
    }

    boolean isFrom(User user) {
        return sender.id().equals(user.id());
    }

    /** Whether this user's message is the one that ended it, now sent again. */
    boolean wasEndedBy(User user, String message) {
        return message.equals(finalMessageId)
                && isFrom(user) == (answer == InviteOutcome.CANCELLED);
    }
}
