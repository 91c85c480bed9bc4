package parlor.server.limits;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

import parlor.server.concurrent.WorkerPool;
import parlor.server.testing.ManualTime;
import parlor.server.testing.SmallMachine;

import java.util.List;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;

/** When a backlog counts as a full server. */
class LoadMonitorTest {
    @Test
    void aLoopThatStaysBehindTurnsNewcomersAwayUntilItCatchesUp() {
        var time = new ManualTime();
        var queued = new ConcurrentLinkedQueue<Runnable>();
        Executor loop = queued::add;
        var sockets = new AtomicInteger(18_000);
        try (var sql = new WorkerPool("sql", 1, 1);
                var load = new LoadMonitor(
                        new SmallMachine(256 << 20, 20_000),
                        List.of(loop),
                        sql,
                        sockets::get,
                        time)) {
            for (int look = 0; look < LoadMonitor.LATE_CHECKS; look++) {
                time.advance(LoadMonitor.INTERVAL);
                load.requireRoom();
            }
            time.advance(LoadMonitor.INTERVAL);
            assertThatThrownBy(load::requireRoom).hasMessageContaining("behind");

            for (int look = 0; look < 2; look++) {
                queued.remove().run();
                time.advance(LoadMonitor.INTERVAL);
            }
            load.requireRoom();

            sockets.set(19_000);
            assertThatThrownBy(load::requireRoom).hasMessageContaining("connections");
        }
    }
}
