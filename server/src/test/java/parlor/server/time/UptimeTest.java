package parlor.server.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.junit.jupiter.api.Test;

import parlor.server.testing.ManualTime;
import parlor.server.testing.TestPostgres;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;

/** The age of what is stored, whatever the date has done meanwhile. */
class UptimeTest {

    private static final Duration DAY = Duration.ofDays(1);
    private final Jdbi jdbi = TestPostgres.jdbi(TestPostgres.newMigratedDatabase());
    private final ManualTime time = new ManualTime();

    @Test
    void withATrueClockItIsPlainSubtraction() {
        var uptime = new Uptime(jdbi, time);
        time.advance(Duration.ofHours(30));
        assertThat(uptime.ago(DAY)).isEqualTo(time.now().minus(DAY));
        uptime.record();
        assertThat(uptime.ago(Duration.ofDays(180)))
                .isEqualTo(time.now().minus(Duration.ofDays(180)));
    }

    @Test
    void nothingIsCalledOlderThanItIsThroughJumpsAndRestarts() {
        var random = new Random(1);
        var uptime = new Uptime(jdbi, time);
        var stampsByRunningTime = new TreeMap<Long, Instant>();
        for (int step = 0; step < 60; step++) {
            if (random.nextInt(4) == 0) {
                time.moveDate(Duration.ofHours(random.nextInt(-10_000, 10_000)));
                uptime = random.nextBoolean() ? new Uptime(jdbi, time) : uptime;
            }
            stampsByRunningTime.put(time.steadyMillis(), time.now());
            Instant limit = uptime.ago(DAY);
            assertThat(stampsByRunningTime
                            .tailMap(time.steadyMillis() - DAY.toMillis(), false)
                            .values())
                    .allMatch(stamp -> !stamp.isBefore(limit));
            time.advance(Duration.ofMinutes(random.nextInt(1, 600)));
            uptime.record();
        }
        time.advance(DAY.plusMinutes(1));
        assertThat(uptime.ago(DAY)).isEqualTo(time.now().minus(DAY));
    }

    @Test
    void nodesCountADayOnceAndOneWithAWrongDateAgesNothingOfTheOthers() {
        var wrongTime = new ManualTime();
        var right = new Uptime(jdbi, time);
        var wrong = new Uptime(jdbi, wrongTime);
        wrongTime.moveDate(Duration.ofDays(365));
        for (int hour = 0; hour < 30; hour++) {
            time.advance(Duration.ofHours(1));
            wrongTime.advance(Duration.ofHours(1));
            right.record();
            wrong.record();
        }
        assertThat(List.of(right.ago(DAY), wrong.ago(DAY)))
                .containsOnly(time.now().minus(DAY));
    }

    @Test
    void anOutageOfTheDatabaseAgesNothing() {
        var uptime = new Uptime(jdbi, time);
        Instant stamp = time.now();
        jdbi.useHandle(handle -> handle.execute("ALTER TABLE uptime RENAME TO away"));
        time.advance(Duration.ofMinutes(1));
        assertThatThrownBy(uptime::record).isInstanceOf(JdbiException.class);
        time.advance(Duration.ofHours(30));
        jdbi.useHandle(handle -> handle.execute("ALTER TABLE away RENAME TO uptime"));

        assertThat(uptime.ago(DAY)).isBefore(stamp);
        uptime.record();
        time.advance(Duration.ofHours(23));
        assertThat(uptime.ago(DAY)).isBefore(stamp);
        time.advance(Duration.ofHours(2));
        assertThat(uptime.ago(DAY)).isAfter(stamp);
    }
}
