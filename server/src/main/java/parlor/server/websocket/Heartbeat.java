package parlor.server.websocket;

import parlor.server.time.Alarm;
import parlor.server.time.TimeSource;

import java.time.Duration;

/**
 * Pings a quiet connection, which also keeps proxies from closing it, and gives up on a silent one.
 */
final class Heartbeat {
    static final Duration INTERVAL = Duration.ofSeconds(10);

    private final TimeSource time;
    private final Alarm alarm;
    private final Runnable ping;
    private final Runnable onTimeout;
    private int beatsSinceHeard;
    private long heardAt;

    Heartbeat(TimeSource time, Alarm alarm, Runnable ping, Runnable onTimeout) {
        this.time = time;
        this.heardAt = time.steadyMillis();
        this.alarm = alarm;
        this.ping = ping;
        this.onTimeout = onTimeout;
    }

    void start() {
        alarm.set(INTERVAL.toMillis(), this::beat);
    }

    void heard() {
        beatsSinceHeard = 0;
        heardAt = time.steadyMillis();
    }

    /** Milliseconds since the client was last heard, if it was given up on; otherwise zero. */
    long timedOutAfterMillis() {
        return beatsSinceHeard > 2 ? time.steadyMillis() - heardAt : 0;
    }

    void stop() {
        alarm.cancel();
    }

    private void beat() {
        start();
        beatsSinceHeard++;
        if (beatsSinceHeard == 2) {
            ping.run();
        } else if (beatsSinceHeard > 2) {
            onTimeout.run();
        }
    }
}
