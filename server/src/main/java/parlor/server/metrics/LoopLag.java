package parlor.server.metrics;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;

import parlor.server.concurrent.DaemonThreads;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * Times a task through each event loop, ten times a second. It does not wait for the last one, so a
 * stall weighs in the histogram by its length.
 */
public final class LoopLag implements AutoCloseable {
    private static final long INTERVAL_MILLIS = 100;

    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("loop-lag"));

    @SuppressWarnings("FutureReturnValueIgnored")
    public LoopLag(List<Executor> loops, MeterRegistry registry) {
        Timer lag = Histograms.ofDelays(
                registry, "parlor.loop.lag", "How long a task waits for an event loop");
        for (int i = 0; i < loops.size(); i++) {
            reportCpu(loops.get(i), i, registry);
        }
        thread.scheduleAtFixedRate(
                () -> loops.forEach(loop -> {
                    Timer.Sample waiting = Timer.start(registry);
                    loop.execute(() -> waiting.stop(lag));
                }),
                0,
                INTERVAL_MILLIS,
                TimeUnit.MILLISECONDS);
    }

    private void reportCpu(Executor loop, int number, MeterRegistry registry) {
        long id = CompletableFuture.supplyAsync(() -> Thread.currentThread().getId(), loop)
                .join();
        FunctionCounter.builder(
                        "parlor.loop.cpu",
                        this,
                        lag -> ManagementFactory.getThreadMXBean().getThreadCpuTime(id) / 1e9)
                .description("CPU time that an event loop has used")
                .baseUnit("seconds")
                .tag("loop", String.valueOf(number))
                .register(registry);
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
