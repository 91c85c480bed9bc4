package parlor.server.limits;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;

import parlor.server.errors.Refusal;
import parlor.server.time.TimeSource;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Holds people, addresses and connections to each {@link Rate} and {@link Quota}. Safe to share
 * between threads.
 */
public final class RateLimits {
    private record Key(Rate rate, String subject) {}

    private record Holding(Quota quota, String subject) {}

    private final TimeSource time;
    private final boolean enforced;
    private final Cache<Key, Allowance> allowances = Caffeine.newBuilder()
            .maximumSize(50_000)
            .expireAfter(Expiry.accessing(
                    (Key key, Allowance allowance) -> key.rate().period()))
            .executor(Runnable::run)
            .build();

    private final Map<Holding, Integer> holdings = new ConcurrentHashMap<>();

    /** Unless {@code enforced}, only the rates that guard a secret or a mailbox hold. */
    public RateLimits(TimeSource time, boolean enforced) {
        this.time = time;
        this.enforced = enforced;
    }

    /**
     * Counts one use by a user id or an address.
     *
     * @throws Refusal {@code rate_limited}, naming the limit
     */
    public void spend(Rate rate, String subject) {
        if (holds(rate)) {
            allowances.get(new Key(rate, subject), key -> allowance(rate)).spend();
        }
    }

    /** The same, but says whether the use is allowed in place of throwing. */
    public boolean allows(Rate rate, String subject) {
        try {
            spend(rate, subject);
            return true;
        } catch (Refusal overLimit) {
            return false;
        }
    }

    /**
     * Tries a secret, and counts the try only if it throws. It is counted first and given back, so
     * that tries made at once cannot pass the limit together.
     */
    public <T> T guess(Rate rate, String subject, Supplier<T> attempt) {
        spend(rate, subject);
        T result = attempt.get();
        refund(rate, subject);
        return result;
    }

    /** Gives back a use that turned out not to count, such as a password that was right. */
    public void refund(Rate rate, String subject) {
        Allowance allowance = allowances.getIfPresent(new Key(rate, subject));
        if (allowance != null) {
            allowance.refund();
        }
    }

    private boolean holds(Rate rate) {
        return enforced || rate.isNeverLifted();
    }

    public boolean areEnforced() {
        return enforced;
    }

    /** Throws the quota's {@link Refusal} unless someone who has this many may have another. */
    public void requireBelow(Quota quota, int held) {
        if (enforced && held >= quota.most()) {
            throw quota.refusal();
        }
    }

    /**
     * Counts one more thing as held until it is released, or throws the quota's {@link Refusal}.
     */
    public void hold(Quota quota, String subject) {
        if (enforced) {
            holdings.merge(new Holding(quota, subject), 1, (held, one) -> {
                requireBelow(quota, held);
                return held + 1;
            });
        }
    }

    public void release(Quota quota, String subject) {
        holdings.computeIfPresent(
                new Holding(quota, subject), (key, held) -> held == 1 ? null : held - 1);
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
            if (!holds(rate)) {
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

        private synchronized void refund() {
            if (earnedBackAt != Long.MIN_VALUE) {
                earnedBackAt -= rate.period().toMillis() / rate.burst();
            }
        }
    }
}
