package parlor.server.cluster.links;

import io.netty.channel.EventLoop;

import parlor.server.concurrent.CoalescingTask;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * This end of the link to one other node. Until it is closed, each item arrives once and in order,
 * however often the connection breaks. Items that come while its loop is busy share a batch.
 */
public final class Link<T> {
    private static final int MAX_BATCH = 500;

    /** What a link carries, and who hears of trouble. Every method runs on the link's loop. */
    public interface Ends<T> {
        byte[] encode(List<T> items);

        void receive(byte[] batch) throws IOException;

        /**
         * One of those two has thrown, so items are lost. Nothing more passes in that direction.
         */
        void failed(Throwable failure);

        /** The other node accepts connections, but has answered none of the last few. */
        void silent();
    }

    private final EventLoop loop;
    private final LinkSender sender;
    private final Ends<T> ends;
    private final Runnable startReceiving;
    private final Runnable stopReceiving;
    private final Queue<T> unsent = new ConcurrentLinkedQueue<>();
    private final CoalescingTask flush;

    Link(
            EventLoop loop,
            LinkSender sender,
            Ends<T> ends,
            Runnable startReceiving,
            Runnable stopReceiving) {
        this.loop = loop;
        this.sender = sender;
        this.ends = ends;
        this.startReceiving = startReceiving;
        this.stopReceiving = stopReceiving;
        flush = new CoalescingTask(loop, this::sendBatches);
    }

    /** Nothing leaves or arrives before this. */
    public void start() {
        loop.execute(() -> {
            startReceiving.run();
            sender.dial();
        });
    }

    /** Any thread may call it. */
    public void send(T item) {
        unsent.add(item);
        flush.request();
    }

    private void sendBatches() {
        while (!unsent.isEmpty()) {
            var batch = new ArrayList<T>();
            while (!unsent.isEmpty() && batch.size() < MAX_BATCH) {
                batch.add(unsent.remove());
            }
            try {
                sender.send(ends.encode(batch));
            } catch (RuntimeException | Error failure) {
                sender.close();
                ends.failed(failure);
            }
        }
    }

    /** Whatever the kernel has not yet taken is dropped. */
    public void close() {
        loop.execute(() -> {
            sender.close();
            stopReceiving.run();
        });
    }
}
