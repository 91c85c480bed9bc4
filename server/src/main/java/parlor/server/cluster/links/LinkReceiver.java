package parlor.server.cluster.links;

import io.netty.channel.Channel;

import org.jspecify.annotations.Nullable;

import java.io.IOException;
import java.util.concurrent.TimeUnit;

/**
 * Takes the batches of one other node, from its latest connection alone, and tells it how many have
 * come. Use it on its loop alone.
 */
@SuppressWarnings("FutureReturnValueIgnored")
final class LinkReceiver {
    private final Link.Ends<?> ends;
    private boolean failed;
    private @Nullable Channel current;
    private long received;

    LinkReceiver(Link.Ends<?> ends) {
        this.ends = ends;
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
        if (from.equals(current) && !failed) {
            try {
                ends.receive(batch);
                received++;
            } catch (IOException | RuntimeException | Error failure) {
                failed = true;
                ends.failed(failure);
            }
        }
    }

    void close() {
        if (current != null) {
            current.close();
            current = null;
        }
    }
}
