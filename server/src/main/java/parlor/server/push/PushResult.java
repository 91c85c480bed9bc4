package parlor.server.push;

import org.jspecify.annotations.Nullable;

import java.time.Duration;

/**
 * What came of one request to a push service.
 *
 * @param problem a sentence for people; null if it was accepted
 * @param retryAfter how long the service asked to be left alone, or zero
 */
public record PushResult(Status status, @Nullable String problem, Duration retryAfter) {
    /** What to do next. */
    public enum Status {
        ACCEPTED,
        /** The subscription has ended. */
        GONE,
        /** It would be refused again. */
        REFUSED,
        /** It may work later. */
        FAILED,
        /** It was not tried, as the service has asked for a pause or has too many unanswered. */
        POSTPONED
    }

    static PushResult of(Status status, @Nullable String problem) {
        return new PushResult(status, problem, Duration.ZERO);
    }
}
