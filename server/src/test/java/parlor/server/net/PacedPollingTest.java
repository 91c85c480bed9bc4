package parlor.server.net;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import java.time.Duration;

class PacedPollingTest {
    @Test
    void aLoneTableIsNeverKeptWaitingAndACrowdOnlySoLong() {
        assertThat(PacedPolling.pauseNanos(0)).isZero();
        assertThat(PacedPolling.pauseNanos(1)).isZero();
        assertThat(PacedPolling.pauseNanos(5)).isPositive().isLessThan(PacedPolling.pauseNanos(20));
        assertThat(Duration.ofNanos(PacedPolling.pauseNanos(100_000)))
                .isEqualTo(Duration.ofMillis(20));
    }
}
