package parlor.loadtest.swarm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.net.URI;
import java.time.Duration;

/** What the generator can tell about itself and its targets. */
class InstrumentsTest {
    @Test
    void theGeneratorIsTheLimitWhenItIsBusyOrItsLagIsMuchOfTheLatency() {
        assertThat(ClientLoad.wasTheLimit(95, 1, 500)).isTrue();
        assertThat(ClientLoad.wasTheLimit(5, 1000, 8000)).isTrue();
        assertThat(ClientLoad.wasTheLimit(30, 40, 60)).isTrue();
        assertThat(ClientLoad.wasTheLimit(30, 40, 2000)).isFalse();
        assertThat(ClientLoad.wasTheLimit(30, 2, 3)).isFalse();
    }

    @Test
    void aStallRaisesThePercentilesAndAddedMovesNeverLowerThem() {
        var stalled = new Histogram(Counters.DIGITS);
        stalled.recordValueWithCount(1_000, 999);
        stalled.recordValue(10_000_000);
        assertThat(Counters.describe(stalled).p99Millis()).isEqualTo(1);
        assertThat(Counters.describeCorrected(stalled, Duration.ofMillis(100)).p99Millis())
                .isGreaterThan(8000);

        var slow = new Histogram(Counters.DIGITS);
        slow.recordValueWithCount(2_000, 100);
        assertThat(Counters.describeCorrected(slow, Duration.ofNanos(100_000)).p50Millis())
                .isEqualTo(2);
    }

    @Test
    void aLowFileLimitSaysWhatToDo() {
        assertThatThrownBy(() -> ErrorAdvice.requireFiles(Integer.MAX_VALUE))
                .hasMessageContaining("ulimit -n");
    }

    @ParameterizedTest
    @CsvSource({
        "ws://127.0.0.1:81/ws, ws://127.0.0.1:81/ws?patches=1, 81",
        "HTTPS://localhost/, wss://localhost/ws?patches=1, 443",
        "http://[::1], ws://[::1]/ws?patches=1, 80"
    })
    void anyFormOfAnAddressLeadsToItsSocket(String typed, URI socket, int port) {
        assertThat(Target.parse(typed).socket()).isEqualTo(socket);
        assertThat(Target.parse(typed).port()).isEqualTo(port);
    }
}
