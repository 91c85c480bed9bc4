package parlor.server.dispatch;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Notice;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** A way to reach people. */
interface Channel {
    /** What came of one attempt. */
    record Outcome(Status status, Duration pause) {
        static final Outcome DONE = new Outcome(Status.DONE, Duration.ZERO);
        static final Outcome FAILED = new Outcome(Status.FAILED, Duration.ZERO);
    }

    /** What becomes of a dispatch after an attempt. */
    enum Status {
        /** It was accepted, or never would be. */
        DONE,
        FAILED,
        /** It was not tried, so the attempt does not count. */
        POSTPONED
    }

    /**
     * Begins to send, without waiting for the service. It may read the database.
     *
     * @param notice null for a reset or a confirmation
     */
    CompletableFuture<Outcome> send(Dispatch dispatch, @Nullable Notice notice);
}
