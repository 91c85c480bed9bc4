package parlor.server.overview;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import parlor.protocol.admin.Overview.Problem;
import parlor.server.metrics.DeliveryCounts.Counts;

import java.time.Duration;
import java.time.Instant;
import java.util.List;

class ProblemsTest {
    private static final Instant NOW = Instant.parse("2030-01-10T00:00:00Z");
    private static final OverviewReader.Setup SOUND =
            new OverviewReader.Setup(false, true, true, true);
    private static final long GIGABYTE = 1L << 30;

    private static Sample sample(Double moveMillis, Counts pushes, String overload) {
        return new Sample(NOW, "", 1, 1, 1, moveMillis, Counts.NONE, pushes, overload);
    }

    private static List<Problem> of(
            List<Sample> samples, long freeBytes, int backupDays, String... silentNodes) {
        return Problems.in(new Findings(
                NOW,
                samples,
                samples,
                1,
                freeBytes,
                NOW.minus(Duration.ofDays(backupDays)),
                List.of(silentNodes),
                SOUND));
    }

    @Test
    void aSlowMinuteAndAFewLostPushesAreNoProblem() {
        assertThat(of(
                        List.of(
                                sample(900.0, new Counts(20, 2, "Timed out."), null),
                                sample(3.0, Counts.NONE, null),
                                sample(null, Counts.NONE, null)),
                        2 * GIGABYTE,
                        6))
                .isEmpty();
    }

    @Test
    void eachIsSaidWithItsFigureAndTheUrgentComeFirst() {
        List<Sample> bad = List.of(
                sample(300.0, new Counts(0, 2, "Timed out."), null),
                sample(900.0, Counts.NONE, "its memory is nearly all in use"),
                sample(400.0, Counts.NONE, null));

        assertThat(of(bad, GIGABYTE / 2, 9, "10.0.0.2:7355"))
                .map(problem -> (problem.urgent() ? "! " : "") + problem.what())
                .containsExactly(
                        "! The node 10.0.0.2:7355 has stopped reaching the database.",
                        "! Newcomers are being turned away, or just were: its memory is nearly all in use.",
                        "The disk has only 512 MB free.",
                        "Some moves take 900 ms to be answered.",
                        "Notifications are failing. Timed out.",
                        "The last backup is 9 days old.");
        assertThat(of(List.of(), GIGABYTE / 10, 0)).singleElement().returns(true, Problem::urgent);
    }
}
