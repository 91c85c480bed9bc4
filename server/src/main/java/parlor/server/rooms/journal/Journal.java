package parlor.server.rooms.journal;

import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** Where a room's writes go. */
public interface Journal {
    /** How a write ended. An outage ends none: the write waits, and is tried again. */
    enum Outcome {
        COMMITTED,
        /** The room has been claimed again, or deleted, since this owner loaded it. */
        FENCED,
        /** The database will not take this write. */
        REJECTED
    }

    /**
     * Never blocks. The write waits for the tasks that {@code loop} already has, so that theirs
     * share its commit. The callback runs once, on that loop.
     */
    void append(Write write, Executor loop, Consumer<Outcome> whenDone);

    /** Whether other processes claim rooms too, so that a room can lose its journal unawares. */
    default boolean isShared() {
        return false;
    }
}
