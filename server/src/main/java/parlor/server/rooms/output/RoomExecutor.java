package parlor.server.rooms.output;

import parlor.server.rooms.journal.Write;
import parlor.server.time.Alarm;

/** How a room's parts get back onto its event loop. A task is an input like any other. */
public interface RoomExecutor {
    /** An alarm that is cancelled when the room stops. */
    Alarm newAlarm();

    /** May be called from any thread. A task that throws stops the room. */
    void post(Runnable task);

    /**
     * Stores a write, or stops the room. Its callback only sends what is ready, so no update of the
     * room follows it.
     */
    void append(Write write, Runnable whenCommitted);

    /** Whether other processes claim rooms too, so that this one can lose its journal unawares. */
    boolean isJournalShared();
}
