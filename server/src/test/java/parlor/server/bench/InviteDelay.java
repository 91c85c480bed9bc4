package parlor.server.bench;

import static parlor.server.testing.PlayerSocket.newId;

import parlor.protocol.client.ClientMessage.InviteCancel;
import parlor.protocol.client.ClientMessage.InviteSend;
import parlor.protocol.http.RegisterForm;
import parlor.protocol.http.Session;
import parlor.server.testing.Http;
import parlor.server.testing.ParlorClient;
import parlor.server.testing.PlayerSocket;
import parlor.server.testing.PushService;
import parlor.server.testing.PushService.Answer;
import parlor.server.testing.PushService.Device;

import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * Measures the time from sending an invite to an offline friend until their push reaches a service
 * in this process. Arguments: the server's URL, the service's port, and how many invites.
 */
public final class InviteDelay {
    private static final int PAIRS = 50;
    private static final Duration BETWEEN_INVITES = Duration.ofMillis(50);
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** One who is online, and a friend who has only a phone that takes pushes. */
    private record Pair(PlayerSocket sender, String friend, Device phone) {}

    private InviteDelay() {}

    public static void main(String[] arguments) throws Exception {
        if (arguments.length != 3
                || !(arguments[1] + " " + arguments[2]).matches("\\d{1,5} [1-9]\\d{0,5}")) {
            System.err.println(
                    "Give the server's URL, the port in its --push-allow and a number of invites, such as http://127.0.0.1:8080 8090 1200.");
            System.exit(2);
        }
        var millis = new double[Integer.parseInt(arguments[2])];
        ScheduledExecutorService threads = Executors.newScheduledThreadPool(PAIRS);
        try (var service = new PushService(Integer.parseInt(arguments[1]))) {
            var pairs = new ArrayList<Pair>();
            for (int i = 0; i < PAIRS; i++) {
                pairs.add(newPair(URI.create(arguments[0]), service));
            }
            var delays = new ArrayList<Future<Double>>();
            for (int i = 0; i < millis.length; i++) {
                Pair pair = pairs.get(i % PAIRS);
                // Timed from when it is due, so that a slow server cannot thin out the samples.
                long wait = BETWEEN_INVITES.toNanos() * i;
                long due = System.nanoTime() + wait;
                delays.add(threads.schedule(
                        () -> (invite(pair) - due) / 1e6, wait, TimeUnit.NANOSECONDS));
            }
            for (int i = 0; i < millis.length; i++) {
                millis[i] = delays.get(i).get();
            }
        } finally {
            threads.shutdownNow();
        }
        Measuring.report(millis.length + " invites", millis);
    }

    /** Gives the moment at which the push arrived. */
    private static long invite(Pair pair) throws Exception {
        synchronized (pair.phone()) {
            var arrival = new CompletableFuture<Long>();
            pair.phone().answers.add(exchange -> {
                arrival.complete(System.nanoTime());
                Answer.of(201).give(exchange);
            });
            String invite = Measuring.acked(pair.sender()
                            .send(new InviteSend(newId(), pair.friend(), "spades", null, true)))
                    .invite();
            long arrived = arrival.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
            Measuring.acked(pair.sender().send(new InviteCancel(newId(), invite)));
            return arrived;
        }
    }

    private static Pair newPair(URI server, PushService service) {
        var http = new Http(server);
        Session sender = register(http);
        Session friend = register(http);
        Device phone = service.newDevice();
        succeeded(http.post(
                "/api/friends/" + friend.user().id() + "/request", "", Http.bearer(sender)));
        succeeded(http.post(
                "/api/friends/" + sender.user().id() + "/accept", "", Http.bearer(friend)));
        succeeded(http.send("PUT", "/api/push/subscriptions", phone.json(), Http.bearer(friend)));
        return new Pair(
                new ParlorClient(server).connect(sender, (message, json) -> {}),
                friend.user().id(),
                phone);
    }

    private static Session register(Http http) {
        String name = "Bench " + UUID.randomUUID().toString().substring(0, 13);
        return succeeded(http.post(
                        "/api/users",
                        new RegisterForm(
                                name,
                                name.replace(' ', '.') + "@example.com",
                                "correct horse",
                                null,
                                true)))
                .as(Session.class);
    }

    private static Http.Reply succeeded(Http.Reply reply) {
        if (reply.status() / 100 != 2) {
            throw new IllegalStateException(reply.text());
        }
        return reply;
    }
}
