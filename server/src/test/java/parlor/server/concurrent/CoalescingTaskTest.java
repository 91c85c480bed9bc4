package parlor.server.concurrent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import org.junit.jupiter.api.Test;

import java.util.ArrayDeque;
import java.util.Queue;

class CoalescingTaskTest {
    private final Queue<Runnable> executor = new ArrayDeque<>();
    private Runnable duringRun = () -> {};
    private int runs;
    private final CoalescingTask task = new CoalescingTask(executor::add, () -> {
        runs++;
        duringRun.run();
    });

    @Test
    void requestsShareARunUntilItBegins() {
        task.request();
        task.request();
        assertThat(runs).isZero();

        executor.remove().run();

        assertThat(runs).isOne();
        assertThat(executor).isEmpty();
    }

    @Test
    void aRequestDuringARunGetsAnother() {
        duringRun = task::request;
        task.request();

        executor.remove().run();

        assertThat(executor).hasSize(1);
    }

    @Test
    void aRunThatThrowsDoesNotStopLaterOnes() {
        duringRun = () -> {
            throw new IllegalStateException();
        };
        task.request();
        assertThatIllegalStateException().isThrownBy(executor.remove()::run);

        task.request();

        assertThat(executor).hasSize(1);
    }
}
