package parlor.server.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;

/** A TCP relay on loopback that can misbehave as networks do. */
public final class Relay implements AutoCloseable {
    /** What becomes of a request. Unless it is answered, its connection closes. */
    public enum Fate {
        ANSWERED,
        LOST,
        UNANSWERED
    }

    private final ServerSocket listener;
    private final int targetPort;
    private final List<Link> links = new CopyOnWriteArrayList<>();
    private final AtomicInteger accepted = new AtomicInteger();
    private final AtomicReference<Fate> nextRequest = new AtomicReference<>(Fate.ANSWERED);
    private volatile boolean refusing;
    private volatile boolean droppingUpgrades;
    private volatile CompletableFuture<Void> repliesReleased =
            CompletableFuture.completedFuture(null);

    public Relay(int targetPort) {
        this(InetAddress.getLoopbackAddress(), targetPort);
    }

    /** One that listens elsewhere, for a test's own network. */
    public Relay(InetAddress address, int targetPort) {
        this.targetPort = targetPort;
        try {
            listener = new ServerSocket(0, 200, address);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        background(this::accept);
    }

    public int port() {
        return listener.getLocalPort();
    }

    /** How many connections there have been. */
    public int accepted() {
        return accepted.get();
    }

    public URI uri() {
        return URI.create("http://127.0.0.1:" + port());
    }

    /** Open connections pass nothing more either way, not even a close. New ones work. */
    public void stall() {
        links.forEach(link -> {
            link.requests = false;
            link.replies = false;
        });
    }

    /**
     * Open connections pass this many more bytes to the target, and then are not even read, so that
     * a sender's buffers fill. New ones work.
     */
    public void clogAfter(long bytes) {
        links.forEach(link -> link.room = bytes);
    }

    /** Open connections still reach the target, but its replies are lost. */
    public void loseReplies() {
        links.forEach(link -> link.replies = false);
    }

    /** The target's replies wait, on new connections too, until {@link #releaseReplies}. */
    public void holdReplies() {
        repliesReleased = new CompletableFuture<>();
    }

    public void releaseReplies() {
        repliesReleased.complete(null);
    }

    /** Requests lose their {@code Upgrade} header, as at a proxy that knows no WebSockets. */
    public void dropUpgrades(boolean drop) {
        droppingUpgrades = drop;
    }

    /** Closes every connection, and closes new ones at once until {@link #restore}. */
    public void cut() {
        refusing = true;
        links.forEach(Link::close);
    }

    /** For whatever a client sends next, once. */
    public void decideNextRequest(Fate fate) {
        nextRequest.set(fate);
    }

    public void restore() {
        refusing = false;
    }

    @Override
    public void close() throws IOException {
        listener.close();
        cut();
        releaseReplies();
    }

    private void accept() {
        while (!listener.isClosed()) {
            try {
                Socket client = listener.accept();
                accepted.incrementAndGet();
                link(client);
            } catch (IOException closedOrTargetDown) {
                // The loop's condition tells which.
            }
        }
    }

    private void link(Socket client) throws IOException {
        var link = new Link(client, new Socket());
        links.add(link);
        try {
            if (refusing) {
                throw new IOException("cut");
            }
            link.target.connect(
                    new InetSocketAddress(InetAddress.getLoopbackAddress(), targetPort));
            link.target.setTcpNoDelay(true);
            client.setTcpNoDelay(true);
        } catch (IOException failure) {
            link.close();
            throw failure;
        }
        background(() -> link.pump(client, link.target, () -> link.requests));
        background(() -> link.pump(link.target, client, () -> link.replies));
    }

    private static void background(Runnable task) {
        var thread = new Thread(task, "relay");
        thread.setDaemon(true);
        thread.start();
    }

    private final class Link {
        final Socket client;
        final Socket target;
        volatile boolean requests = true;
        volatile boolean replies = true;
        volatile long room = Long.MAX_VALUE;

        Link(Socket client, Socket target) {
            this.client = client;
            this.target = target;
        }

        void pump(Socket from, Socket to, BooleanSupplier passing) {
            var buffer = new byte[8192];
            try {
                for (int read = 0; read >= 0; read = from.getInputStream().read(buffer)) {
                    if (from == target && read > 0) {
                        repliesReleased.join();
                    }
                    Fate fate = from == client && read > 0
                            ? nextRequest.getAndSet(Fate.ANSWERED)
                            : Fate.ANSWERED;
                    if (fate != Fate.ANSWERED) {
                        replies = false;
                        to.getOutputStream().write(buffer, 0, fate == Fate.LOST ? 0 : read);
                        // A full close could reset the link before the target has read this.
                        to.shutdownOutput();
                        client.close();
                        return;
                    }
                    if (from == client && !takeRoom(read)) {
                        return;
                    }
                    if (from == client && droppingUpgrades) {
                        String request = new String(buffer, 0, read, ISO_8859_1);
                        buffer = Arrays.copyOf(
                                request.replace("\nUpgrade:", "\nDropped:").getBytes(ISO_8859_1),
                                buffer.length);
                    }
                    if (passing.getAsBoolean()) {
                        to.getOutputStream().write(buffer, 0, read);
                    }
                }
            } catch (IOException reset) {
                // The same as the end of the stream.
            }
            if (passing.getAsBoolean()) {
                close();
            }
        }

        private synchronized boolean takeRoom(int bytes) {
            if (room != Long.MAX_VALUE) {
                room -= bytes;
            }
            return room >= 0;
        }

        void close() {
            links.remove(this);
            try (client;
                    target) {
                // Closing them is all.
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }
}
