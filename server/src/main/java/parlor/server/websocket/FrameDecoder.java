package parlor.server.websocket;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http.websocketx.ContinuationWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameDecoder;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;

import java.util.List;

/** Netty's decoder of frames, which also tells how much of an unfinished message is being held. */
final class FrameDecoder extends WebSocket13FrameDecoder {
    private int fragmentBytes;
    private volatile int heldBytes;

    FrameDecoder(WebSocketDecoderConfig config) {
        super(config);
    }

    /** Any thread may call it. */
    int heldBytes() {
        return heldBytes;
    }

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out)
            throws Exception {
        super.decode(context, in, out);
        if (!out.isEmpty() && out.get(out.size() - 1) instanceof WebSocketFrame frame) {
            if (!frame.isFinalFragment()) {
                fragmentBytes += frame.content().readableBytes();
            } else if (frame instanceof ContinuationWebSocketFrame) {
                fragmentBytes = 0;
            }
        }
        int held = fragmentBytes + in.readableBytes();
        if (held != heldBytes) {
            heldBytes = held;
        }
    }
}
