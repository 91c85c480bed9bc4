package parlor.server.rooms.play;

import parlor.server.time.TimeSource;

/**
 * The time that a room tells its game. It starts from the date when the room is loaded, and from
 * then on only runs forward: steadily, and by the length of any downtime.
 */
final class PlayClock {
    private final TimeSource time;
    private long shift;

    PlayClock(TimeSource time) {
        this.time = time;
        this.shift = time.nowMillis() - time.steadyMillis();
    }

    long nowMillis() {
        return time.steadyMillis() + shift;
    }

    void addDowntime(long millis) {
        shift += millis;
    }
}
