package parlor.server.dispatch;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;

import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.protocol.Notice;
import parlor.protocol.NoticeKind;
import parlor.protocol.http.Outcome;
import parlor.protocol.http.PushOutcome;
import parlor.server.concurrent.WorkerPool;
import parlor.server.metrics.DeliveryCounts;
import parlor.server.metrics.Histograms;
import parlor.server.push.Push;
import parlor.server.push.PushClient;
import parlor.server.push.PushResult;
import parlor.server.push.PushResult.Status;
import parlor.server.push.Subscription;
import parlor.server.push.Subscriptions;
import parlor.server.time.TimeSource;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;

/** Sends notices to browsers, and drops the subscriptions that their services say have ended. */
public final class PushChannel implements Channel {
    private static final Logger LOG = LoggerFactory.getLogger(PushChannel.class);
    private static final Duration TEST_LIFETIME = Duration.ofMinutes(5);
    private static final Duration WARNING_INTERVAL = Duration.ofMinutes(10);
    private static final Push TEST = new Push(
            "Notifications work",
            "This is the test that you asked for.",
            "/settings",
            "test",
            true);

    private final PushClient client;
    private final Subscriptions subscriptions;
    private final WorkerPool sql;
    private final TimeSource time;
    private final MeterRegistry meters;
    private final DeliveryCounts counts;
    private final Timer delay;
    private final AtomicLong nextWarning = new AtomicLong(Long.MIN_VALUE);

    /**
     * Until when, by the steady clock, a service has asked to be sent nothing for a subscription.
     */
    private final Cache<UUID, Long> pauses =
            Caffeine.newBuilder().maximumSize(10_000).build();

    public PushChannel(
            PushClient client,
            Subscriptions subscriptions,
            WorkerPool sql,
            TimeSource time,
            MeterRegistry meters,
            DeliveryCounts counts) {
        this.counts = counts;
        this.client = client;
        this.subscriptions = subscriptions;
        this.sql = sql;
        this.time = time;
        this.meters = meters;
        delay = Histograms.ofDelays(
                meters,
                "parlor.push.delay",
                "From a notice's cause until a push service has accepted it");
    }

    @Override
    public CompletableFuture<Outcome> send(Dispatch dispatch, @Nullable Notice given) {
        Notice notice = requireNonNull(given);
        var push = new Push(
                notice.title(),
                notice.body(),
                notice.url(),
                notice.tag(),
                notice.kind() != NoticeKind.INVITE);
        return subscriptionsOf(dispatch.user()).stream()
                .filter(subscription -> subscription.id().equals(dispatch.subscription()))
                .findFirst()
                .map(to -> send(
                                dispatch.user(),
                                to,
                                push,
                                Duration.between(time.now(), requireNonNull(dispatch.sendUntil())))
                        .thenApply(result -> outcomeOf(result, notice)))
                .orElseGet(() -> CompletableFuture.completedFuture(Outcome.DONE));
    }

    private Outcome outcomeOf(PushResult result, Notice notice) {
        if (result.status() == PushResult.Status.ACCEPTED) {
            delay.record(Duration.ofMillis(time.nowMillis() - notice.at()));
        }
        return switch (result.status()) {
            case ACCEPTED, GONE, REFUSED -> Outcome.DONE;
            case FAILED -> new Outcome(Status.FAILED, result.retryAfter());
            case POSTPONED -> new Outcome(Status.POSTPONED, result.retryAfter());
        };
    }

    /**
     * Sends a test to each of a person's devices, whatever their settings. It reads the database.
     */
    CompletableFuture<List<PushOutcome>> test(UUID user) {
        List<CompletableFuture<PushOutcome>> tests = subscriptionsOf(user).stream()
                .map(to -> send(user, to, TEST, TEST_LIFETIME)
                        .thenApply(result -> new PushOutcome(to.id().toString(), result.problem())))
                .toList();
        return CompletableFuture.allOf(tests.toArray(CompletableFuture[]::new))
                .thenApply(all -> tests.stream().map(CompletableFuture::join).toList());
    }

    private List<Subscription> subscriptionsOf(UUID user) {
        return subscriptions.jdbi().withHandle(handle -> Subscriptions.of(handle, user));
    }

    private CompletableFuture<PushResult> send(
            UUID user, Subscription to, Push push, Duration lifetime) {
        Long pausedUntil = pauses.getIfPresent(to.id());
        if (pausedUntil != null && pausedUntil > time.steadyMillis()) {
            return CompletableFuture.completedFuture(new PushResult(
                    PushResult.Status.POSTPONED,
                    "This device's push service has asked for a pause.",
                    Duration.ofMillis(pausedUntil - time.steadyMillis())));
        }
        return client.send(to, push, lifetime).thenApply(result -> {
            note(user, to, result);
            return result;
        });
    }

    private void note(UUID user, Subscription to, PushResult result) {
        Counter.builder("parlor.pushes")
                .description("Requests to push services")
                .tag("outcome", result.status().name().toLowerCase(Locale.ROOT))
                .register(meters)
                .increment();
        if (result.status() == PushResult.Status.ACCEPTED) {
            counts.sent();
        } else if (result.status() == PushResult.Status.GONE) {
            sql.run(() -> subscriptions.remove(user, to.id()), removedNextTime -> {});
        } else if (result.status() == PushResult.Status.FAILED
                || result.status() == PushResult.Status.REFUSED) {
            counts.failed(String.valueOf(result.problem()));
            pauses.put(to.id(), time.steadyMillis() + result.retryAfter().toMillis());
            long now = time.steadyMillis();
            long due = nextWarning.get();
            if (now >= due && nextWarning.compareAndSet(due, now + WARNING_INTERVAL.toMillis())) {
                LOG.warn(
                        "A push to {} failed: {}",
                        URI.create(to.endpoint()).getHost(),
                        result.problem());
            }
        }
    }
}
