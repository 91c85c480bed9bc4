package parlor.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.cluster.Departures.AT_ONCE;
import static parlor.server.cluster.Departures.LONGEST_WAIT;
import static parlor.server.cluster.Departures.STANDSTILL;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import java.util.stream.IntStream;

class DeparturesTest {
    private final Departures<Integer> departures = new Departures<>();

    @BeforeEach
    void fortyShardsAreToLeave() {
        IntStream.range(0, 40).forEach(shard -> departures.add(shard, 0));
        assertThat(departures.due(0, 0)).hasSize(AT_ONCE);
    }

    @Test
    void aShardLeavesWhenAnotherHasArrived() {
        assertThat(departures.due(AT_ONCE, 1)).isEmpty();
        assertThat(departures.due(AT_ONCE - 2, 2)).containsExactly(AT_ONCE, AT_ONCE + 1);
    }

    @Test
    void allLeaveIfNoneArrives() {
        assertThat(departures.due(AT_ONCE, STANDSTILL.toNanos() - 1)).isEmpty();
        assertThat(departures.due(AT_ONCE, STANDSTILL.toNanos())).hasSize(40 - AT_ONCE);
    }

    @Test
    void slowArrivalsHoldNoShardBackForLong() {
        assertThat(departures.due(AT_ONCE - 1, LONGEST_WAIT.toNanos() - 1)).hasSize(1);
        assertThat(departures.due(AT_ONCE, LONGEST_WAIT.toNanos())).hasSize(40 - AT_ONCE - 1);
    }
}
