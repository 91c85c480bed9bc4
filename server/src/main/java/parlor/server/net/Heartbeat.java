package parlor.server.net;

import parlor.server.support.Alarm;

import java.time.Duration;

/**
 * Pings a quiet connection, which also keeps proxies from closing it, and gives up on a silent one.
 */
final class Heartbeat {
    static final Duration INTERVAL = Duration.ofSeconds(10);

    private final Alarm alarm;
    private final Runnable ping;
    private final Runnable giveUp;
    private int beatsSinceHeard;

    Heartbeat(Alarm alarm, Runnable ping, Runnable giveUp) {
        this.alarm = alarm;
        this.ping = ping;
        this.giveUp = giveUp;
    }

    void start() {
        alarm.set(INTERVAL.toMillis(), this::beat);
    }

    void heard() {
        beatsSinceHeard = 0;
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
            giveUp.run();
        }
    }
}
