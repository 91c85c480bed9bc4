package parlor.server.websocket;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;

import parlor.server.messaging.client.Delivery;

import java.util.List;

/**
 * Frames messages for a WebSocket (RFC 6455, section 5.2). Netty's encoder takes two objects and a
 * buffer for each; here a view and its ack are copied once, into one buffer.
 */
final class TextFrames {
    private static final int FINAL_TEXT = 0x81;
    private static final int LONGEST_HEADER = 10;
    private static final int SHORT_LENGTH_FOLLOWS = 126;
    private static final int LONG_LENGTH_FOLLOWS = 127;

    private TextFrames() {}

    /** Writes the frames among these deliveries, without flushing. */
    @SuppressWarnings("FutureReturnValueIgnored")
    static void write(Channel channel, List<Delivery> deliveries) {
        int size = 0;
        for (Delivery delivery : deliveries) {
            if (delivery instanceof Delivery.Frame frame) {
                size += LONGEST_HEADER + frame.json().length;
            }
        }
        if (size == 0) {
            return;
        }
        ByteBuf out = channel.alloc().directBuffer(size);
        for (Delivery delivery : deliveries) {
            if (delivery instanceof Delivery.Frame frame) {
                append(out, frame.json());
            }
        }
        // Past every encoder, which would only look at it and hand it on.
        channel.pipeline().firstContext().write(out, channel.voidPromise());
    }

    private static void append(ByteBuf out, byte[] text) {
        out.writeByte(FINAL_TEXT);
        if (text.length < SHORT_LENGTH_FOLLOWS) {
            out.writeByte(text.length);
        } else if (text.length <= 0xffff) {
            out.writeByte(SHORT_LENGTH_FOLLOWS).writeShort(text.length);
        } else {
            out.writeByte(LONG_LENGTH_FOLLOWS).writeLong(text.length);
        }
        out.writeBytes(text);
    }
}
