package parlor.loadtest.swarm;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** How long a player waits on a silent server. These are the web client's own rules. */
final class Patience {
    /**
     * A socket is pinged after this much quiet, or less during a match, or when a reply is overdue.
     */
    static final Duration QUIET = Duration.ofSeconds(15);

    static final Duration QUIET_IN_A_MATCH = Duration.ofSeconds(5);
    static final Duration OVERDUE = Duration.ofMillis(2500);
    static final Duration PING_ANSWER = Duration.ofSeconds(4);

    private static final long SHORTEST_OPENING_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long LONGEST_OPENING_NANOS = TimeUnit.SECONDS.toNanos(8);

    private Patience() {}

    /**
     * How long to give a reconnection, since a balancer may have handed it to a frozen node. After
     * a refusal it gets the whole timeout, since a server that is starting is slow.
     */
    static long reopeningNanos(long lastOpeningNanos, int timeouts) {
        return (long) Math.min(
                (double) LONGEST_OPENING_NANOS,
                Math.max(SHORTEST_OPENING_NANOS, 3 * lastOpeningNanos) * Math.pow(1.25, timeouts));
    }
}
