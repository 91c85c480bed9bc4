package parlor.server.time;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import parlor.server.testing.ManualTime;

import java.time.Duration;
import java.util.ArrayList;
import java.util.concurrent.ScheduledThreadPoolExecutor;

class AlarmTest {
    @ParameterizedTest
    @ValueSource(ints = {300, 1000, 5000})
    void oneThatIsSetAgainRingsOnceAtItsNewTime(int delay) {
        var time = new ManualTime();
        var rung = new ArrayList<String>();
        var loop = new ScheduledThreadPoolExecutor(0) {
            @Override
            public void execute(Runnable task) {
                task.run();
            }
        };
        var alarm = new Alarm(time, loop, Runnable::run);
        alarm.set(1000, () -> rung.add("first"));
        time.advance(Duration.ofMillis(400));
        alarm.set(delay, () -> rung.add("second"));

        time.advance(Duration.ofMillis(delay - 1));
        assertThat(rung).isEmpty();
        time.advance(Duration.ofMillis(1));
        assertThat(rung).containsExactly("second");
        assertThat(time.pendingTimers()).isZero();
    }
}
