package parlor.server.time;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Telling a freeze or a jump from time that has really been run. */
class SystemTimeTest {

    private long monotonic;
    private long wall = 1_000_000;
    private final SystemTime time = new SystemTime(() -> monotonic, () -> wall);
    private final List<Long> downtimes = new ArrayList<>();

    /** What the executor would wake, were it not left to the test. */
    private final Deque<Runnable> waking = new ArrayDeque<>();

    private final ScheduledExecutorService executor = new ScheduledThreadPoolExecutor(0) {
        @Override
        public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
            waking.add(task);
            return null;
        }
    };

    @BeforeEach
    void listen() {
        time.onDowntime(downtimes::add);
    }

    private void pass(long millis) {
        monotonic += millis;
        wall += millis;
    }

    private void run(int seconds) {
        for (int i = 0; i < seconds; i++) {
            pass(1000);
            time.tick();
        }
    }

    @Test
    void aFreezeIsLeftOutEvenBeforeItIsNoticed() {
        run(10);
        pass(45_000);
        assertThat(time.steadyMillis()).isEqualTo(12_000);
        time.tick();
        run(1);
        assertThat(time.steadyMillis()).isEqualTo(13_000);
        assertThat(downtimes).containsExactly(43_000L);
    }

    @Test
    void aJumpForwardIsDowntimeAndNeitherKindMovesTheSteadyClock() {
        wall -= 86_400_000;
        run(1);
        wall += 60_000;
        run(1);
        assertThat(time.steadyMillis()).isEqualTo(2000);
        assertThat(downtimes).containsExactly(60_000L);
    }

    @Test
    void aTimerWaitsOutItsRunningTimeAndTheGraceAfterAFreeze() {
        var rung = new ArrayList<String>();
        time.schedule(1000, executor, () -> rung.add("soon"));
        time.schedule(30_000, executor, () -> rung.add("later"));
        Runnable wakeAll =
                () -> List.copyOf(waking).forEach(each -> waking.remove().run());

        pass(45_000);
        wakeAll.run();
        time.tick();
        wakeAll.run();
        assertThat(rung).isEmpty();
        run(27);
        wakeAll.run();
        assertThat(rung).containsExactly("soon");
        run(1);
        wakeAll.run();
        assertThat(rung).containsExactly("soon", "later");
    }
}
