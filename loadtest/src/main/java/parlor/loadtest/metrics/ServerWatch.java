package parlor.loadtest.metrics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.loadtest.report.Report;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Follows the servers' metrics through a test. A reading that is late or fails holds up nothing.
 */
public final class ServerWatch {
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final int MAX_PAGE_BYTES = 4 << 20;

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final List<Server> servers = new ArrayList<>();

    private final class Server {
        final URI url;
        final ServerTotals measured = new ServerTotals();
        ServerTotals lately = new ServerTotals();
        Scrape last;
        boolean reading;

        Server(URI url) throws IOException {
            this.url = url;
            try {
                last = scrape(url).join();
            } catch (CompletionException failure) {
                Throwable cause = requireNonNullElse(failure.getCause(), failure);
                throw new IOException(
                        "Cannot read " + url + " ("
                                + requireNonNullElse(cause.getMessage(), "no answer")
                                + "). Check --metrics-url, and that the server was started with --metrics-listen.");
            }
        }

        synchronized void read(boolean measuring) {
            if (!reading) {
                reading = true;
                var unused = scrape(url).whenComplete((now, failure) -> note(now, measuring));
            }
        }

        private synchronized void note(@Nullable Scrape now, boolean measuring) {
            reading = false;
            if (now != null) {
                lately.add(last, now);
                if (measuring) {
                    measured.add(last, now);
                }
                last = now;
            }
            notifyAll();
        }

        synchronized void awaitReading(long untilNanos) throws InterruptedException {
            while (reading && untilNanos - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, untilNanos - System.nanoTime());
            }
        }

        synchronized Stream<Report.Server> takeLately() {
            ServerTotals taken = lately;
            lately = new ServerTotals();
            return taken.isEmpty() ? Stream.of() : Stream.of(taken.describe(url));
        }

        synchronized Stream<Report.Server> describe() {
            return measured.isEmpty() ? Stream.of() : Stream.of(measured.describe(url));
        }
    }

    /** Reads each once, and throws a sentence for the user if it cannot. */
    public ServerWatch(List<URI> urls) throws IOException {
        for (URI url : urls) {
            servers.add(new Server(url));
        }
    }

    /**
     * Takes what people type for a {@code --metrics-listen}: an address, with or without its scheme
     * and path.
     */
    public static URI parse(String typed) {
        String text = typed.strip();
        try {
            URI url = new URI(text.contains("://") ? text : "http://" + text);
            if (url.getHost() != null
                    && url.getPort() <= 65535
                    && url.getUserInfo() == null
                    && url.getScheme().matches("(?i)https?")) {
                return url.getPath().length() <= 1 ? url.resolve("/metrics") : url;
            }
        } catch (URISyntaxException malformed) {
            // It gets the same sentence as any other.
        }
        throw new IllegalArgumentException(
                "'" + typed
                        + "' is not an address for --metrics-url. Give one such as http://127.0.0.1:9464/metrics");
    }

    private CompletableFuture<Scrape> scrape(URI url) {
        return http.sendAsync(
                        HttpRequest.newBuilder(url).timeout(PATIENCE).build(),
                        ServerWatch::boundedPage)
                .orTimeout(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                .thenApply(response -> {
                    var scrape = new Scrape(response.body(), System.nanoTime());
                    if (!scrape.has("parlor_connections")) {
                        throw new IllegalStateException(
                                response.statusCode() == 200
                                        ? "these are not Parlor's metrics"
                                        : "status " + response.statusCode());
                    }
                    return scrape;
                });
    }

    private static HttpResponse.BodySubscriber<String> boundedPage(
            HttpResponse.ResponseInfo response) {
        return response.headers().firstValueAsLong("Content-Length").orElse(0) > MAX_PAGE_BYTES
                ? HttpResponse.BodySubscribers.replacing("")
                : HttpResponse.BodySubscribers.ofString(UTF_8);
    }

    /**
     * Reads every server, and waits this long at most for them.
     *
     * @param measuring whether the time since the last reading counts in the report
     * @return all of them together since the last call; null if none has answered
     */
    public Report.@Nullable ServerSample sample(boolean measuring, Duration wait)
            throws InterruptedException {
        servers.forEach(server -> server.read(measuring));
        long untilNanos = System.nanoTime() + wait.toNanos();
        for (Server server : servers) {
            server.awaitReading(untilNanos);
        }
        List<Report.Server> lately =
                servers.stream().flatMap(Server::takeLately).toList();
        return lately.isEmpty()
                ? null
                : new Report.ServerSample(
                        lately.stream()
                                .mapToDouble(server -> server.cpu().percent())
                                .sum(),
                        lately.stream()
                                .mapToLong(server -> server.heap().mostUsedMb())
                                .sum(),
                        lately.stream()
                                .mapToDouble(server -> server.commits().meanMillis())
                                .max()
                                .orElse(0),
                        lately.stream()
                                .mapToDouble(server -> server.loopLag().meanMillis())
                                .max()
                                .orElse(0));
    }

    /** Each that has answered since the ramp. */
    public List<Report.Server> report() {
        return servers.stream().flatMap(Server::describe).toList();
    }
}
