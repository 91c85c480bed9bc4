package parlor.server.net;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.channel.IoHandle;
import io.netty.channel.IoHandler;
import io.netty.channel.IoHandlerContext;
import io.netty.channel.IoRegistration;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays the event loop's part, with sockets and a clock that the test controls. */
class PacedPollingTest {
    private static final long MILLI = 1_000_000;

    /** Five ready sockets make a pause of 4 ms. */
    private static final int BUSY = 5;

    private final FakeClock clock = new FakeClock();
    private final FakeSockets sockets = new FakeSockets();
    private final FakeLoop loop = new FakeLoop();
    private final PacedPolling polling = new PacedPolling(sockets, clock);

    @ParameterizedTest
    @CsvSource({"0, 0", "1, 0", "2, 2", "5, 4", "17, 8", "26, 10", "100000, 10"})
    void thePauseAfterAPollGrowsWithTheSocketsThatWereReady(int ready, long pauseMillis) {
        assertThat(poll(ready)).isEqualTo(ready);

        polling.run(loop);
        if (pauseMillis > 0) {
            assertThat(sockets.polls).as("polls before the pause has ended").isOne();
            polling.run(loop);
        }

        assertThat(clock.parkedNanos).isEqualTo(pauseMillis * MILLI);
        assertThat(sockets.polls).isEqualTo(2);
    }

    @Test
    void thePauseBeginsWhenThePollEndsAndTimeSpentOnTasksCounts() {
        sockets.duringPoll = () -> clock.now += 50 * MILLI;
        poll(BUSY);
        clock.now += 3 * MILLI;

        polling.run(loop);

        assertThat(clock.parkedNanos).isEqualTo(MILLI);
    }

    @Test
    void aWaitingTaskIsNotHeldUpAndTheSocketsStayUnread() {
        poll(BUSY);
        loop.hasTasks = true;

        assertThat(polling.run(loop)).isZero();

        assertThat(clock.parkedNanos).isZero();
        assertThat(sockets.polls).isOne();
    }

    @Test
    void aLoopThatAlwaysHasTasksStillPollsWhenThePauseIsOver() {
        poll(BUSY);
        loop.hasTasks = true;
        clock.now += 4 * MILLI;

        polling.run(loop);

        assertThat(sockets.polls).isEqualTo(2);
    }

    @Test
    void aTimerRunsOnTimeAndThePauseThenGoesOn() {
        poll(BUSY);
        loop.timerDue = clock.now + MILLI;

        polling.run(loop);
        assertThat(clock.parkedNanos).isEqualTo(MILLI);

        loop.timerDue = clock.now + 1000 * MILLI;
        polling.run(loop);
        assertThat(clock.parkedNanos).isEqualTo(4 * MILLI);
        assertThat(sockets.polls).isOne();
    }

    @Test
    void aWakeUpEndsThePause() {
        poll(BUSY);
        clock.duringPark = polling::wakeup;

        polling.run(loop);

        assertThat(clock.parkedNanos).isZero();
    }

    @Test
    void aTaskThatComesJustAfterTheLoopLookedForOneEndsThePause() {
        poll(BUSY);
        loop.afterLookingForTasks = polling::wakeup;

        polling.run(loop);

        assertThat(clock.parkedNanos).isZero();
    }

    @Test
    void aWakeUpDuringAPollReachesTheSocketsAndSkipsNoPause() {
        poll(BUSY);
        polling.run(loop);
        sockets.duringPoll = polling::wakeup;

        poll(BUSY);
        polling.run(loop);

        assertThat(sockets.wakeUps).isOne();
        assertThat(clock.parkedNanos).isEqualTo(8 * MILLI);
    }

    private int poll(int ready) {
        sockets.ready = ready;
        return polling.run(loop);
    }

    /** Parking moves the time on, unless the thread has been unparked. */
    private static final class FakeClock implements PacedPolling.Clock {
        long now = -7000 * MILLI;
        long parkedNanos;
        Runnable duringPark = () -> {};
        private boolean unparked;

        @Override
        public long nanoTime() {
            return now;
        }

        @Override
        public void park(long nanos) {
            duringPark.run();
            if (!unparked) {
                now += nanos;
                parkedNanos += nanos;
            }
            unparked = false;
        }

        @Override
        public void unpark(Thread thread) {
            unparked = thread.equals(Thread.currentThread());
        }
    }

    private static final class FakeLoop implements IoHandlerContext {
        boolean hasTasks;
        long timerDue = Long.MAX_VALUE / 2;
        Runnable afterLookingForTasks = () -> {};

        @Override
        public boolean canBlock() {
            afterLookingForTasks.run();
            return !hasTasks;
        }

        @Override
        public long delayNanos(long now) {
            return timerDue - now;
        }

        @Override
        public long deadlineNanos() {
            return timerDue;
        }
    }

    private static final class FakeSockets implements IoHandler {
        int ready;
        int polls;
        int wakeUps;
        Runnable duringPoll = () -> {};

        @Override
        public int run(IoHandlerContext context) {
            polls++;
            duringPoll.run();
            return ready;
        }

        @Override
        public void wakeup() {
            wakeUps++;
        }

        @Override
        public IoRegistration register(IoHandle handle) {
            throw new UnsupportedOperationException();
        }

        @Override
        public boolean isCompatible(Class<? extends IoHandle> handleType) {
            return false;
        }
    }
}
