package parlor.loadtest.swarm;

import static java.util.Objects.requireNonNull;

import org.HdrHistogram.Recorder;
import org.jspecify.annotations.Nullable;

import parlor.loadtest.report.Report;
import parlor.protocol.Codec;
import parlor.protocol.http.FriendForm;
import parlor.protocol.http.GuestForm;
import parlor.protocol.http.RegisterForm;
import parlor.protocol.http.Session;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Signs up a test's players, each marked as a load tester, before any of them plays. */
final class SignUp {
    private static final int AT_ONCE = 8;

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Codec codec = new Codec();
    private final AtomicInteger signedUp = new AtomicInteger();
    private final Recorder latency = new Recorder(Counters.DIGITS);
    private final Plan plan;
    private long tookNanos;

    SignUp(Plan plan) {
        this.plan = plan;
    }

    /** Gives the players of each room, of each pair of friends, and of each event. */
    List<List<Session>> signUp(Consumer<Integer> progress) throws InterruptedException {
        long start = System.nanoTime();
        ExecutorService pool = Executors.newFixedThreadPool(AT_ONCE);
        try {
            List<Future<List<Session>>> groups = IntStream.range(0, plan.groups())
                    .mapToObj(table -> pool.submit(() -> group(table)))
                    .toList();
            var tables = new ArrayList<List<Session>>();
            long shown = start;
            for (Future<List<Session>> group : groups) {
                tables.add(group.get());
                if (System.nanoTime() - shown > TimeUnit.SECONDS.toNanos(1)) {
                    shown = System.nanoTime();
                    progress.accept(signedUp.get());
                }
            }
            tookNanos = System.nanoTime() - start;
            return tables;
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof CannotRunException explained) {
                throw explained;
            }
            throw new IllegalStateException(failure);
        } finally {
            pool.shutdownNow();
        }
    }

    Report.SignUp report() {
        return new Report.SignUp(
                signedUp.get(),
                Counters.rounded(tookNanos / 1e9),
                Counters.describe(latency.getIntervalHistogram()));
    }

    private List<Session> group(int table) throws InterruptedException {
        if (table < plan.rooms()) {
            return players(table, plan.playersIn(table), plan.isRated(table));
        }
        return table < plan.rooms() + plan.friends()
                ? friends(table)
                : players(table, requireNonNull(plan.events()).size(), false);
    }

    private List<Session> players(int table, int count, boolean registered)
            throws InterruptedException {
        var players = new ArrayList<Session>();
        for (int i = 1; i <= count; i++) {
            players.add(
                    registered
                            ? register(table)
                            : signUp(
                                    table,
                                    "/api/guests",
                                    new GuestForm("Tester " + (table + 1) + "-" + i, true)));
        }
        return players;
    }

    /** Two requests that cross make a friendship. */
    private List<Session> friends(int table) throws InterruptedException {
        List<Session> pair = List.of(register(table), register(table));
        for (int i = 0; i < 2; i++) {
            post(
                    table,
                    "/api/friends",
                    new FriendForm(pair.get(1 - i).user().name()),
                    pair.get(i).token());
        }
        return pair;
    }

    /** The name ignores the seed, so that a test can be repeated without cleaning up. */
    private Session register(int table) throws InterruptedException {
        String name = "tester_"
                + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
        return signUp(
                table,
                "/api/users",
                new RegisterForm(
                        name,
                        name + "@loadtest.invalid",
                        UUID.randomUUID().toString(),
                        null,
                        true));
    }

    private Session signUp(int table, String path, Object form) throws InterruptedException {
        long start = System.nanoTime();
        byte[] reply = post(table, path, form, null);
        latency.recordValue(Counters.microsSince(start));
        signedUp.incrementAndGet();
        try {
            return codec.decodeResponse(reply, Session.class);
        } catch (IOException unreadable) {
            throw new CannotRunException(plan.targetOf(table, 0).http()
                    + " does not answer as Parlor does. Check --url.");
        }
    }

    private byte[] post(int table, String path, Object form, @Nullable String token)
            throws InterruptedException {
        URI server = plan.targetOf(table, 0).http();
        HttpRequest.Builder request = HttpRequest.newBuilder(server.resolve(path))
                .timeout(plan.timeout())
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofByteArray(codec.encode(form)));
        if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        HttpResponse<byte[]> response;
        try {
            response = http.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
        } catch (IOException failure) {
            throw new CannotRunException(
                    "Cannot reach " + server + " (" + ErrorAdvice.reason(failure)
                            + "). Check --url, and that the server is running.");
        }
        if (response.statusCode() == 429) {
            throw new CannotRunException(ErrorAdvice.RATE_LIMITS + " It had signed up " + signedUp
                    + " of " + plan.players() + " players, whom 'parlor loadtest clean' removes.");
        }
        if (response.statusCode() / 100 != 2) {
            throw new CannotRunException(server + " answered POST " + path + " with status "
                    + response.statusCode() + ". Check --url, and the server's log.");
        }
        return response.body();
    }
}
