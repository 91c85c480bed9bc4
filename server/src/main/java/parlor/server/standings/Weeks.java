package parlor.server.standings;

import java.time.Duration;
import java.time.Instant;

/** The periods that totals are kept for: all time, and weeks that begin on Monday at 00:00 UTC. */
final class Weeks {
    static final int ALL_TIME = 0;

    static final Duration WEEK = Duration.ofDays(7);
    private static final Instant FIRST_MONDAY = Instant.parse("1969-12-29T00:00:00Z");

    private Weeks() {}

    static int of(Instant moment) {
        return (int) Duration.between(FIRST_MONDAY, moment).dividedBy(WEEK);
    }

    static Instant endOf(int week) {
        return FIRST_MONDAY.plus(WEEK.multipliedBy(week + 1L));
    }
}
