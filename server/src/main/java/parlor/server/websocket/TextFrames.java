package parlor.server.websocket;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelOutboundBuffer;
import io.netty.channel.epoll.EpollSocketChannel;
import io.netty.channel.unix.Socket;
import io.netty.util.concurrent.FastThreadLocal;

import parlor.server.http.Channels;
import parlor.server.messaging.client.Delivery;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * Frames messages for a WebSocket (RFC 6455, section 5.2), and sends them. Netty's encoder and
 * outbound queue cost a third as much again as the kernel does, so they get only what the socket
 * cannot take at once.
 */
final class TextFrames {
    private static final byte FINAL_TEXT = (byte) 0x81;
    private static final int LONGEST_HEADER = 10;
    private static final byte SHORT_LENGTH_FOLLOWS = 126;
    private static final byte LONG_LENGTH_FOLLOWS = 127;
    private static final int SCRATCH_BYTES = 32 * 1024;

    private static final FastThreadLocal<ByteBuffer> SCRATCH = new FastThreadLocal<>() {
        @Override
        protected ByteBuffer initialValue() {
            return ByteBuffer.allocateDirect(SCRATCH_BYTES);
        }
    };

    private TextFrames() {}

    /**
     * Sends the frames among these deliveries in one write. Call it on the channel's event loop.
     */
    @SuppressWarnings("FutureReturnValueIgnored")
    static void send(Channel channel, List<Delivery> deliveries) {
        int size = 0;
        for (int i = 0; i < deliveries.size(); i++) {
            if (deliveries.get(i) instanceof Delivery.Frame frame) {
                size += LONGEST_HEADER + frame.json().length;
            }
        }
        if (size == 0) {
            return;
        }
        ByteBuffer out = size <= SCRATCH_BYTES ? SCRATCH.get().clear() : ByteBuffer.allocate(size);
        for (int i = 0; i < deliveries.size(); i++) {
            if (deliveries.get(i) instanceof Delivery.Frame frame) {
                append(out, frame.json());
            }
        }
        out.flip();
        try {
            out.position(sendAtOnce(channel, out));
        } catch (IOException gone) {
            Channels.close(channel);
            return;
        }
        if (out.hasRemaining()) {
            ByteBuf rest = channel.alloc().directBuffer(out.remaining()).writeBytes(out);
            // Past every encoder, which would only look at it and hand it on.
            channel.pipeline().firstContext().writeAndFlush(rest, channel.voidPromise());
        }
    }

    /** Gives how many bytes the kernel took, which is none if others are queued ahead of them. */
    private static int sendAtOnce(Channel channel, ByteBuffer bytes) throws IOException {
        ChannelOutboundBuffer queued = channel.unsafe().outboundBuffer();
        return channel instanceof EpollSocketChannel epoll
                        && bytes.isDirect()
                        && queued != null
                        && queued.totalPendingWriteBytes() == 0
                        && epoll.isOpen()
                ? ((Socket) epoll.fd()).send(bytes, 0, bytes.limit())
                : 0;
    }

    private static void append(ByteBuffer out, byte[] text) {
        out.put(FINAL_TEXT);
        if (text.length < SHORT_LENGTH_FOLLOWS) {
            out.put((byte) text.length);
        } else if (text.length <= 0xffff) {
            out.put(SHORT_LENGTH_FOLLOWS).putShort((short) text.length);
        } else {
            out.put(LONG_LENGTH_FOLLOWS).putLong(text.length);
        }
        out.put(text);
    }
}
