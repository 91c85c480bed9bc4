package parlor.server.concurrent;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import parlor.server.testing.Eventually;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;

/** Search under load. */
class SearchPoolTest {
    @Test
    void searchesThinkLessBehindALongQueueAndFullyOnceItHasGone() {
        var shares = new CopyOnWriteArrayList<Double>();
        var gate = new CompletableFuture<Double>();
        try (var pool = new SearchPool(1)) {
            pool.run(share -> gate.join(), ignored -> {}, failure -> {});
            for (int search = 0; search < 101; search++) {
                pool.run(share -> share, shares::add, failure -> {});
            }
            gate.complete(0.0);
            Eventually.eventually().until(() -> shares.size() == 101);
        }
        assertThat(shares).isSorted().startsWith(0.04).endsWith(1.0, 1.0, 1.0, 1.0, 1.0);
    }
}
