package parlor.server.dispatch;

import org.jspecify.annotations.Nullable;

import java.time.Instant;
import java.util.UUID;

/**
 * A push or a mail that has yet to be accepted by its service.
 *
 * @param notice null for a reset or a confirmation, like {@code sendUntil}
 * @param subscription present for a push
 * @param attempts how often it has been taken to be sent
 * @param held whether it was put off once because its person seemed to be looking
 */
record Dispatch(
        UUID id,
        UUID user,
        Kind kind,
        @Nullable UUID notice,
        @Nullable UUID subscription,
        @Nullable Instant sendUntil,
        int attempts,
        boolean held) {
    /** The names are stored. */
    enum Kind {
        PUSH,
        MAIL,
        RESET,
        CONFIRMATION
    }
}
