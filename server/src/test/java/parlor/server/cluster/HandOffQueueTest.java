package parlor.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.cluster.HandOffQueue.MAX_IN_TRANSIT;
import static parlor.server.cluster.HandOffQueue.MAX_WAIT;
import static parlor.server.cluster.HandOffQueue.STALL_TIMEOUT;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import java.util.stream.IntStream;

class HandOffQueueTest {
    private final HandOffQueue<Integer> handOffs = new HandOffQueue<>();

    @BeforeEach
    void fortyShardsAreToLeave() {
        IntStream.range(0, 40).forEach(shard -> handOffs.add(shard, 0));
        assertThat(handOffs.due(0, 0)).hasSize(MAX_IN_TRANSIT);
    }

    @Test
    void aShardLeavesWhenAnotherHasArrived() {
        assertThat(handOffs.due(MAX_IN_TRANSIT, 1)).isEmpty();
        assertThat(handOffs.due(MAX_IN_TRANSIT - 2, 2))
                .containsExactly(MAX_IN_TRANSIT, MAX_IN_TRANSIT + 1);
    }

    @Test
    void allLeaveIfNoneArrives() {
        assertThat(handOffs.due(MAX_IN_TRANSIT, STALL_TIMEOUT.toNanos() - 1)).isEmpty();
        assertThat(handOffs.due(MAX_IN_TRANSIT, STALL_TIMEOUT.toNanos()))
                .hasSize(40 - MAX_IN_TRANSIT);
    }

    @Test
    void slowArrivalsHoldNoShardBackForLong() {
        assertThat(handOffs.due(MAX_IN_TRANSIT - 1, MAX_WAIT.toNanos() - 1)).hasSize(1);
        assertThat(handOffs.due(MAX_IN_TRANSIT, MAX_WAIT.toNanos()))
                .hasSize(40 - MAX_IN_TRANSIT - 1);
    }
}
