package parlor.server.overview;

import org.HdrHistogram.Histogram;
import org.HdrHistogram.Recorder;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.server.metrics.DeliveryCounts;
import parlor.server.metrics.DeliveryCounts.Counts;
import parlor.server.time.TimeSource;

import java.time.Duration;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** Measures this server, and stores that once a minute for the charts and the other nodes. */
public final class Sampler {
    static final Duration INTERVAL = Duration.ofMinutes(1);

    /**
     * What is measured.
     *
     * @param node see {@link Sample#node}
     * @param whyFull gives null while newcomers are let in
     */
    public record Gauges(
            String node,
            IntSupplier online,
            IntSupplier sockets,
            IntSupplier rooms,
            Recorder moveMicros,
            DeliveryCounts mails,
            DeliveryCounts pushes,
            Supplier<@Nullable String> whyFull) {}

    private final Jdbi jdbi;
    private final Gauges gauges;
    private final TimeSource time;
    private final Histogram moveMicros = new Histogram(2);
    private Counts mails = Counts.NONE;
    private Counts pushes = Counts.NONE;

    public Sampler(Jdbi jdbi, Gauges gauges, TimeSource time) {
        this.jdbi = jdbi;
        this.gauges = gauges;
        this.time = time;
    }

    /** What has not been stored yet. */
    synchronized Sample current() {
        moveMicros.add(gauges.moveMicros().getIntervalHistogram());
        mails = mails.plus(gauges.mails().take());
        pushes = pushes.plus(gauges.pushes().take());
        return new Sample(
                time.now(),
                gauges.node(),
                gauges.online().getAsInt(),
                gauges.sockets().getAsInt(),
                gauges.rooms().getAsInt(),
                moveMicros.getTotalCount() == 0
                        ? null
                        : moveMicros.getValueAtPercentile(99) / 1000.0,
                mails,
                pushes,
                gauges.whyFull().get());
    }

    /** It blocks. What cannot be stored counts towards the next sample. */
    public synchronized void store() {
        Sample sample = current();
        jdbi.useHandle(handle -> new Samples(handle).add(sample));
        moveMicros.reset();
        mails = Counts.NONE;
        pushes = Counts.NONE;
    }
}
