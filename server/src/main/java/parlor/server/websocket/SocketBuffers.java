package parlor.server.websocket;

import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufAllocatorMetricProvider;
import io.netty.channel.Channel;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.http.Channels;

import java.util.Comparator;
import java.util.List;

/**
 * Bounds what all sockets together hold of unsent output and half-received messages. Each has a
 * bound of its own, but a thousand at that bound would not fit in memory.
 */
record SocketBuffers(Connections connections, long heapBytes) {
    private static final Logger LOG = LoggerFactory.getLogger(SocketBuffers.class);
    private static final int HEAP_BYTES_PER_HELD_BYTE = 8;

    private record Holder(Channel channel, long bytes) {}

    /** Closes the sockets that hold most, until the rest are within the bound. */
    void closeLargest() {
        long maxBytes = heapBytes / HEAP_BYTES_PER_HELD_BYTE;
        if (ByteBufAllocator.DEFAULT instanceof ByteBufAllocatorMetricProvider pool
                && pool.metric().usedDirectMemory() + pool.metric().usedHeapMemory() < maxBytes) {
            return;
        }
        List<Holder> holders = connections
                .channels()
                .map(channel -> new Holder(channel, heldBy(channel)))
                .filter(holder -> holder.bytes() > 0)
                .sorted(Comparator.comparingLong(Holder::bytes).reversed())
                .toList();
        long total = holders.stream().mapToLong(Holder::bytes).sum();
        int closed = 0;
        while (total > maxBytes) {
            Holder worst = holders.get(closed++);
            Channels.close(worst.channel());
            total -= worst.bytes();
        }
        if (closed > 0) {
            LOG.warn(
                    "Closed {} socket(s) that were not reading, or not finishing their messages",
                    closed);
        }
    }

    private static long heldBy(Channel channel) {
        var unsent = channel.unsafe().outboundBuffer();
        FrameDecoder decoder = channel.pipeline().get(FrameDecoder.class);
        return (unsent == null ? 0 : unsent.totalPendingWriteBytes())
                + (decoder == null ? 0 : decoder.heldBytes());
    }
}
