package parlor.server.rooms;

import parlor.server.support.Alarm;

/** How a room's parts get back onto its event loop. Each task is an input like any other. */
interface RoomThread {
    /** An alarm that is cancelled when the room stops. */
    Alarm newAlarm();

    /** May be called from any thread. A task that throws stops the room. */
    void post(Runnable task);
}
