package parlor.loadtest.capacity;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

import parlor.loadtest.report.Comparison;
import parlor.loadtest.report.Report;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

class CapacityTest {
    private static Optional<Report> run(int rooms, boolean passed) {
        return Optional.of(Runs.with("/setup/rooms=" + rooms, "/passed=" + passed));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 7, 99, 100, 101, 777, 4999})
    void theSearchEndsWithinATenthBelowWhatTheServerHolds(int holds) throws InterruptedException {
        Capacity found = CapacitySearch.run(100, 5000, rooms -> run(rooms, rooms <= holds));

        assertThat(found.rooms()).isBetween(holds * 9 / 10, holds);
        assertThat(found.failedRooms()).isGreaterThan(holds);
        assertThat(found.passed()).isEqualTo(holds > 0);
        assertThat(found.runs()).hasSizeLessThan(18);
    }

    @Test
    void oneUnluckyRunIsNoLimit() throws InterruptedException {
        var runs = new AtomicInteger();
        Capacity found =
                CapacitySearch.run(100, 300, rooms -> run(rooms, runs.incrementAndGet() != 2));

        assertThat(found.runs())
                .map(run -> run.setup().rooms())
                .containsExactly(100, 200, 200, 300);
        assertThat(found.findings().get(0)).contains("at least 300 rooms");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            correctness | /violations/lost={"count":1,"example":"A move"}
            server_full | /errors/server_full={"count":1,"example":"Full"}
            open_files  | /servers/0/mostOpenFilesPercent=95
            event_loop  | /servers/0/cpu/busiestLoopPercent=95
            machine_cpu | /servers/0/cpu/machinePercent=95
            generator   | /generator/wasTheLimit=true
            heap        | /servers/0/heap/pausedPercent=2
            database    | /servers/0/mostSqlWaiting=500
            commits     | /servers/0/commits/p99WithinMillis=50
            loop_lag    | /servers/0/loopLag/p99WithinMillis=50
            unknown     | /servers=[]
            """)
    void whatGaveOutIsNamed(String kind, String evidence) {
        assertThat(Bottleneck.of(Runs.with(evidence)).kind()).isEqualTo(kind);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /measured/latency/p99Millis=67            | Latency p99 went from 60
            /measured/latency/p99Millis=65            |
            /measured/latency/p99Millis=20            |
            /measured/latency/p50Millis=2.9           |
            /measured/movesPerSecond=89               | Moves a second went
            /measured/movesPerSecond=200              |
            /servers/0/cpu/percent=23                 | Server CPU a move went
            /errors/timeout={"count":1,"example":"x"} | Errors went from 0
            /passed=false                             | The first run passed
            """)
    void aComparisonFailsOnlyOnWhatIsWorseByMoreThanAllowed(String change, String regression) {
        List<String> found = new Comparison(Runs.with(), Runs.with(change)).regressions(10);

        if (regression == null) {
            assertThat(found).isEmpty();
        } else {
            assertThat(found).first().asString().startsWith(regression);
        }
    }
}
