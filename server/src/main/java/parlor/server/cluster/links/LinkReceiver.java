package parlor.server.cluster.links;

import io.netty.channel.Channel;

import org.jspecify.annotations.Nullable;

import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Takes the batches of one other node, from its latest connection alone, and tells it how many have
 * come. Use it on its loop alone.
 */
@SuppressWarnings("FutureReturnValueIgnored")
final class LinkReceiver {
    private final Consumer<byte[]> onBatch;
    private @Nullable Channel current;
    private long received;

    LinkReceiver(Consumer<byte[]> onBatch) {
        this.onBatch = onBatch;
    }

    void adopt(Channel channel) {
        close();
        current = channel;
        var receipts = channel.eventLoop()
                .scheduleWithFixedDelay(
                        () -> channel.writeAndFlush(
                                channel.alloc().buffer(Long.BYTES).writeLong(received),
                                channel.voidPromise()),
                        0,
                        LinkWire.RECEIPT_INTERVAL.toMillis(),
                        TimeUnit.MILLISECONDS);
        channel.closeFuture().addListener(closed -> receipts.cancel(false));
    }

    void take(Channel from, byte[] batch) {
        if (from.equals(current)) {
            received++;
            onBatch.accept(batch);
        }
    }

    void close() {
        if (current != null) {
            current.close();
            current = null;
        }
    }
}
