package parlor.server.rooms.journal;

import java.util.UUID;

/**
 * One loading of a room, whose writes commit only until the room is claimed again. It also holds
 * what the writer knows of that. A room has one write in flight, so one thread uses it at a time.
 */
public final class Claim {
    /** In place of a generation: the next write must be checked. */
    static final long UNCHECKED = -1;

    private final UUID room;
    private final long epoch;
    private volatile long checkedAt = UNCHECKED;
    private volatile boolean inDoubt;
    private volatile boolean mayYetCommit;

    Claim(UUID room, long epoch) {
        this.room = room;
        this.epoch = epoch;
    }

    public UUID room() {
        return room;
    }

    public long epoch() {
        return epoch;
    }

    /** The writer's generation when the room was last seen to be at this epoch. */
    long checkedAt() {
        return checkedAt;
    }

    /** Whether an earlier attempt at the write in flight may have committed. */
    boolean isInDoubt() {
        return inDoubt;
    }

    /** Notes that an attempt at the write in flight ended without an answer. */
    public void doubt() {
        checkedAt = UNCHECKED;
        inDoubt = true;
        mayYetCommit = true;
    }

    /** Whether such an attempt has still to be shut out. */
    boolean mayYetCommit() {
        return mayYetCommit;
    }

    void noteShutOut() {
        mayYetCommit = false;
    }

    void confirm(long generation) {
        checkedAt = generation;
        inDoubt = false;
    }
}
