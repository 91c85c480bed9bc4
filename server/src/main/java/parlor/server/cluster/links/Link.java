package parlor.server.cluster.links;

import io.netty.channel.EventLoop;

import parlor.server.concurrent.CoalescingTask;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;

/**
 * This end of the link to one other node. Until it is closed, each item arrives once and in order,
 * however often the connection breaks. Items that come while its loop is busy share a batch.
 */
public final class Link<T> {
    private static final int MAX_BATCH = 500;

    private final EventLoop loop;
    private final LinkSender sender;
    private final Function<List<T>, byte[]> encode;
    private final Runnable startReceiving;
    private final Runnable stopReceiving;
    private final Queue<T> unsent = new ConcurrentLinkedQueue<>();
    private final CoalescingTask flush;

    Link(
            EventLoop loop,
            LinkSender sender,
            Function<List<T>, byte[]> encode,
            Runnable startReceiving,
            Runnable stopReceiving) {
        this.loop = loop;
        this.sender = sender;
        this.encode = encode;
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
            sender.send(encode.apply(batch));
        }
    }

    /** What has been sent still leaves, if the connection is sound. */
    public void close() {
        loop.execute(() -> {
            sender.close();
            stopReceiving.run();
        });
    }
}
