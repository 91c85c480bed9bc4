package parlor.server.rooms.journal;

import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** Where a room's writes go. */
public interface Journal {
    /** What became of a write. An outage ends none: the write waits, and is tried again. */
    enum Outcome {
        COMMITTED,
        /** The room has been claimed again, or deleted, since this owner loaded it. */
        FENCED,
        /** The database will not take this write. */
        REJECTED,
        /** It has waited a second for a lock, and goes on waiting. Another outcome follows. */
        DELAYED
    }

    /**
     * Never blocks. The write waits for the tasks that {@code loop} already has, so that theirs
     * share its commit. The listener runs on that loop.
     */
    void append(Write write, Executor loop, Consumer<Outcome> listener);

    /** Whether other processes claim rooms too, so that a room can lose its journal unawares. */
    default boolean isShared() {
        return false;
    }
}
