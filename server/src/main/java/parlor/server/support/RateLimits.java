package parlor.server.support;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;

import java.time.Duration;

/** Holds people, addresses and connections to each {@link Rate}. Safe to share between threads. */
public final class RateLimits {
    private record Key(Rate rate, String subject) {}

    private final Timekeeper time;
    private final boolean enforced;
    private final Cache<Key, Allowance> allowances = Caffeine.newBuilder()
            .maximumSize(100_000)
            .expireAfterAccess(Duration.ofMinutes(10))
            .executor(Runnable::run)
            .build();

    public RateLimits(Timekeeper time, boolean enforced) {
        this.time = time;
        this.enforced = enforced;
    }

    /**
     * Counts one use by a user id or an address.
     *
     * @throws Refusal {@code rate_limited}, naming the limit
     */
    public void spend(Rate rate, String subject) {
        if (enforced) {
            allowances.get(new Key(rate, subject), key -> allowance(rate)).spend();
        }
    }

    /** An allowance for an owner that can keep its own, such as a connection. */
    public Allowance allowance(Rate rate) {
        return new Allowance(rate);
    }

    /**
     * One subject's use of one rate, kept as the time by which its spending will be earned back.
     */
    public final class Allowance {
        private final Rate rate;
        private long earnedBackAt = Long.MIN_VALUE;

        private Allowance(Rate rate) {
            this.rate = rate;
        }

        /** Counts one use, or throws the rate's {@link Refusal}. */
        public synchronized void spend() {
            if (!enforced) {
                return;
            }
            long now = time.steadyMillis();
            long period = rate.period().toMillis();
            long after = Math.max(earnedBackAt, now) + period / rate.burst();
            if (after - now > period) {
                throw rate.refusal();
            }
            earnedBackAt = after;
        }
    }
}
