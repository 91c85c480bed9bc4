package parlor.server.push;

import com.zerodeplibs.webpush.EncryptedPushMessage;
import com.zerodeplibs.webpush.MessageEncryptions;
import com.zerodeplibs.webpush.PushMessage;
import com.zerodeplibs.webpush.UserAgentMessageEncryptionKeyInfo;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Codec;
import parlor.server.concurrent.DaemonThreads;
import parlor.server.push.PushResult.Status;
import parlor.server.text.Digests;
import parlor.server.time.TimeSource;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;

/**
 * Encrypts pushes (RFC 8291) and posts them (RFC 8030), on a thread of its own that never waits for
 * an answer. Any thread may call it.
 */
public final class PushClient implements AutoCloseable {
    /** The longest that one request can take. */
    public static final Duration PATIENCE = Duration.ofSeconds(15);

    /** So that a service which has hung takes only so many sockets. */
    private static final int MOST_UNANSWERED = 100;

    private static final Duration CROWDED_PAUSE = Duration.ofSeconds(1);
    private static final Duration LONGEST_PAUSE = Duration.ofHours(6);
    private static final int TOPIC_LENGTH = 32;
    private static final Codec CODEC = new Codec();

    private final Vapid vapid;
    private final PushEndpoints endpoints;
    private final TimeSource time;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("push"));

    /** By origin. Like the client, it is used only on the thread. */
    private final Map<String, Integer> unanswered = new HashMap<>();

    /** Made at the first push, since it loads the trusted certificates and starts threads. */
    private @Nullable HttpClient client;

    public PushClient(Vapid vapid, PushEndpoints endpoints, TimeSource time) {
        this.vapid = vapid;
        this.endpoints = endpoints;
        this.time = time;
    }

    /** The service keeps it for a device that is off for at most {@code lifetime}. */
    public CompletableFuture<PushResult> send(Subscription to, Push push, Duration lifetime) {
        return CompletableFuture.completedFuture(to)
                .thenComposeAsync(subscription -> begin(subscription, push, lifetime), thread)
                .exceptionally(failure -> PushResult.of(
                        Status.FAILED, "The server could not reach this device's push service."));
    }

    private CompletableFuture<PushResult> begin(Subscription to, Push push, Duration lifetime) {
        // The host may have stopped allowing its origin since it was stored.
        URI endpoint = endpoints.read(to.endpoint()).orElse(null);
        if (endpoint == null) {
            return CompletableFuture.completedFuture(PushResult.of(
                    Status.REFUSED, "This server no longer sends to this device's push service."));
        }
        String origin = PushEndpoints.originOf(endpoint);
        if (unanswered.getOrDefault(origin, 0) >= MOST_UNANSWERED) {
            return CompletableFuture.completedFuture(new PushResult(
                    Status.POSTPONED,
                    "This device's push service is slow just now.",
                    CROWDED_PAUSE));
        }
        CompletableFuture<HttpResponse<Void>> exchange = client().sendAsync(
                        request(endpoint, to, push, lifetime),
                        HttpResponse.BodyHandlers.discarding());
        unanswered.merge(origin, 1, Integer::sum);
        // A request's own timeout would not cover a body that never ends.
        TimeSource.Timer patience =
                time.schedule(PATIENCE.toMillis(), thread, () -> exchange.cancel(true));
        return exchange.whenCompleteAsync(
                        (response, failure) -> {
                            patience.cancel();
                            unanswered.computeIfPresent(
                                    origin, (key, count) -> count == 1 ? null : count - 1);
                        },
                        thread)
                .thenApply(this::judge);
    }

    private HttpClient client() {
        if (client == null) {
            client = HttpClient.newBuilder()
                    .followRedirects(HttpClient.Redirect.NEVER)
                    .connectTimeout(PATIENCE)
                    .build();
        }
        return client;
    }

    private HttpRequest request(URI endpoint, Subscription to, Push push, Duration lifetime) {
        EncryptedPushMessage message = MessageEncryptions.of()
                .encrypt(
                        UserAgentMessageEncryptionKeyInfo.of(to.p256dh(), to.auth()),
                        PushMessage.of(CODEC.encode(push)));
        return HttpRequest.newBuilder(endpoint)
                // Over plain HTTP, Java would ask to upgrade, which many servers take badly.
                .version(
                        endpoint.getScheme().equalsIgnoreCase("https")
                                ? HttpClient.Version.HTTP_2
                                : HttpClient.Version.HTTP_1_1)
                .header("Authorization", vapid.authorization(PushEndpoints.originOf(endpoint)))
                .header("Content-Type", message.mediaType())
                .header("Content-Encoding", message.contentEncoding())
                .header("TTL", String.valueOf(Math.max(0, lifetime.toSeconds())))
                .header("Urgency", "high")
                // The secret keeps the service from telling who plays with whom.
                .header("Topic", Digests.sha256(to.auth() + push.tag()).substring(0, TOPIC_LENGTH))
                .POST(HttpRequest.BodyPublishers.ofByteArray(message.toBytes()))
                .build();
    }

    private PushResult judge(HttpResponse<Void> response) {
        int status = response.statusCode();
        String problem = "This device's push service answered " + status + ".";
        if (status / 100 == 2) {
            return PushResult.of(Status.ACCEPTED, null);
        } else if (status == 404 || status == 410) {
            return PushResult.of(
                    Status.GONE,
                    "This device no longer takes notifications. Turn them on there again.");
        } else if (status == 408 || status == 429 || status / 100 == 5) {
            return new PushResult(
                    Status.FAILED,
                    problem,
                    response.headers()
                            .firstValue("Retry-After")
                            .map(this::pauseIn)
                            .orElse(Duration.ZERO));
        }
        return PushResult.of(Status.REFUSED, problem);
    }

    /** The header is either seconds or a date. */
    private Duration pauseIn(String retryAfter) {
        try {
            Duration asked = retryAfter.matches("\\d{1,12}")
                    ? Duration.ofSeconds(Long.parseLong(retryAfter))
                    : Duration.between(
                            time.now(),
                            ZonedDateTime.parse(retryAfter, DateTimeFormatter.RFC_1123_DATE_TIME));
            return Collections.min(List.of(asked, LONGEST_PAUSE));
        } catch (DateTimeException unreadable) {
            return Duration.ZERO;
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
