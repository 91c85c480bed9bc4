package parlor.server.metrics;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import java.util.concurrent.atomic.AtomicReference;

/**
 * Counts the mails or pushes that were accepted and that were not, since they were last taken. Any
 * thread may use it.
 */
public final class DeliveryCounts {
    /** The fault is that of the latest failure, if there was one. */
    public record Counts(int sent, int failed, @Nullable String fault) {
        public static final Counts NONE = new Counts(0, 0, null);

        public Counts plus(Counts later) {
            return new Counts(
                    sent + later.sent,
                    failed + later.failed,
                    later.fault == null ? fault : later.fault);
        }
    }

    private final AtomicReference<Counts> counts = new AtomicReference<>(Counts.NONE);

    public void sent() {
        counts.accumulateAndGet(new Counts(1, 0, null), Counts::plus);
    }

    public void failed(String fault) {
        counts.accumulateAndGet(new Counts(0, 1, fault), Counts::plus);
    }

    public Counts take() {
        return requireNonNull(counts.getAndSet(Counts.NONE));
    }
}
