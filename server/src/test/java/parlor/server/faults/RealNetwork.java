package parlor.server.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import parlor.protocol.client.ClientMessage;
import parlor.protocol.http.Session;
import parlor.server.testing.ParlorClient;
import parlor.server.testing.PlayerSocket;
import parlor.server.testing.Relay;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Real sockets, spread over a few relays that a fault can cut or stall, and the real clock. */
final class RealNetwork implements Network, AutoCloseable {
    private static final int RELAYS_PER_SERVER = 3;

    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, new ThreadPoolExecutor.DiscardPolicy());
    private final ExecutorService diallers = Executors.newCachedThreadPool();
    private final List<Relay> relays;
    private final List<ParlorClient> clients;
    private volatile Throwable failure;
    private int dialled;

    RealNetwork(Deployment deployment) {
        List<Integer> ports = deployment.ports();
        relays = IntStream.range(0, RELAYS_PER_SERVER * ports.size())
                .mapToObj(i -> new Relay(ports.get(i % ports.size())))
                .toList();
        clients = relays.stream()
                .map(relay -> new ParlorClient(deployment.site(relay.port()), deployment.http()))
                .toList();
    }

    Relay anyRelay(RandomGenerator random) {
        return relays.get(random.nextInt(relays.size()));
    }

    /** Throws the first failure that the players have met, if there is one. */
    void throwAnyFailure() {
        if (failure != null) {
            throw new AssertionError(failure.getMessage(), failure);
        }
    }

    /** Does some work on the players' thread. */
    <T> T ask(Supplier<T> work) {
        throwAnyFailure();
        try {
            return CompletableFuture.supplyAsync(work, thread).join();
        } catch (CompletionException wrapped) {
            throw new AssertionError(wrapped.getCause().getMessage(), wrapped.getCause());
        }
    }

    @Override
    public long nowMillis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public void after(long millis, Runnable task) {
        thread.schedule(
                () -> {
                    try {
                        task.run();
                    } catch (RuntimeException | AssertionError broken) {
                        failure = requireNonNullElse(failure, broken);
                    }
                },
                millis,
                TimeUnit.MILLISECONDS);
    }

    @Override
    public Line dial(Session session, boolean patches, Listener listener) {
        var line = new RealLine(listener);
        ParlorClient client = clients.get(dialled++ % clients.size());
        diallers.execute(() -> line.connect(client, patches ? "/ws?patches=1" : "/ws", session));
        return line;
    }

    @Override
    public void close() throws IOException {
        thread.shutdownNow();
        diallers.shutdownNow();
        for (Relay relay : relays) {
            relay.close();
        }
    }

    /** A socket whose events are all passed to the players' thread. */
    private final class RealLine implements Line {
        private final Listener listener;
        private PlayerSocket socket;
        private boolean hungUp;

        RealLine(Listener listener) {
            this.listener = listener;
        }

        @SuppressWarnings("FutureReturnValueIgnored")
        void connect(ParlorClient client, String path, Session session) {
            try {
                PlayerSocket opened = client.connect(
                        path,
                        session,
                        (message, json) ->
                                tell(() -> listener.heard(message, json.getBytes(UTF_8))));
                after(0, () -> {
                    socket = opened;
                    if (hungUp) {
                        socket.close();
                    } else {
                        listener.opened();
                    }
                });
                opened.closed().thenAccept(code -> tell(() -> listener.closed(code)));
            } catch (CompletionException unreachable) {
                tell(() -> listener.closed(PlayerSocket.ABNORMAL_CLOSURE));
            }
        }

        private void tell(Runnable news) {
            after(0, () -> {
                if (!hungUp) {
                    news.run();
                }
            });
        }

        @Override
        @SuppressWarnings("FutureReturnValueIgnored") // The listener hears the reply.
        public void send(ClientMessage message) {
            socket.send(message);
        }

        @Override
        public void hangUp() {
            hungUp = true;
            if (socket != null) {
                socket.close();
            }
        }
    }
}
