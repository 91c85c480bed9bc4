package parlor.server.rooms.journal;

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

    /** Never blocks. The callback runs once, on another thread, and must be quick. */
    void append(Write write, Consumer<Outcome> whenDone);
}
