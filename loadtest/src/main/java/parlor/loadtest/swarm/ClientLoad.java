package parlor.loadtest.swarm;

import io.netty.channel.EventLoopGroup;

import org.HdrHistogram.Recorder;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** Watches the generator itself: how late its event loops run, and how much CPU they use. */
final class ClientLoad {
    private static final long PROBE_NANOS = TimeUnit.MILLISECONDS.toNanos(20);
    private static final double BUSY_PERCENT = 85;
    private static final double HARMLESS_LAG_MILLIS = 10;
    private static final double HARMFUL_LAG_MILLIS = 100;

    /** The CPU time used so far, by the process and by each loop. */
    record Reading(long atNanos, long processNanos, List<Long> loopNanos) {
        double processPercentSince(Reading earlier) {
            return percent(processNanos - earlier.processNanos, earlier);
        }

        double busiestLoopPercentSince(Reading earlier) {
            return IntStream.range(0, loopNanos.size())
                    .mapToDouble(i -> percent(loopNanos.get(i) - earlier.loopNanos.get(i), earlier))
                    .max()
                    .orElse(0);
        }

        double secondsSince(Reading earlier) {
            return Math.max(1, atNanos - earlier.atNanos) / 1e9;
        }

        private double percent(long usedNanos, Reading earlier) {
            return Counters.rounded(usedNanos / 1e7 / secondsSince(earlier));
        }
    }

    final Recorder lag = new Recorder(Counters.DIGITS);
    private final List<Long> threads = new ArrayList<>();

    ClientLoad(EventLoopGroup loops) {
        loops.forEach(loop -> {
            threads.add(loop.submit(() -> Thread.currentThread().getId())
                    .syncUninterruptibly()
                    .getNow());
            probe(loop);
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It cannot fail, and ends with the loop.
    private void probe(ScheduledExecutorService loop) {
        long due = System.nanoTime() + PROBE_NANOS;
        loop.schedule(
                () -> {
                    lag.recordValueWithExpectedInterval(
                            Counters.microsSince(due), PROBE_NANOS / 1000);
                    probe(loop);
                },
                PROBE_NANOS,
                TimeUnit.NANOSECONDS);
    }

    Reading read() {
        return new Reading(
                System.nanoTime(),
                ProcessHandle.current()
                        .info()
                        .totalCpuDuration()
                        .orElse(Duration.ZERO)
                        .toNanos(),
                threads.stream()
                        .map(ManagementFactory.getThreadMXBean()::getThreadCpuTime)
                        .toList());
    }

    /**
     * The generator was the limit if a loop had little rest, or its lag is long or much of the
     * latency.
     */
    static boolean wasTheLimit(
            double busiestLoopPercent, double lagP99Millis, double latencyP99Millis) {
        return busiestLoopPercent > BUSY_PERCENT
                || lagP99Millis > HARMFUL_LAG_MILLIS
                || lagP99Millis > Math.max(HARMLESS_LAG_MILLIS, latencyP99Millis / 4);
    }
}
