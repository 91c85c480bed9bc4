package parlor.server.http;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.DefaultHttpContent;
import io.netty.handler.codec.http.DefaultHttpResponse;
import io.netty.handler.codec.http.DefaultLastHttpContent;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.timeout.ReadTimeoutHandler;

/**
 * Sends a response a slice at a time. Netty copies all that it is given, so a client that does not
 * read would otherwise hold a copy of a whole file.
 */
final class ChunkedSender {
    static final int SLICE_BYTES = 32 * 1024;

    private ChunkedSender() {}

    /** The body must be one that needs no releasing, such as a wrapped array. */
    static ChannelFuture send(Channel channel, FullHttpResponse response) {
        if (response.content().readableBytes() <= SLICE_BYTES) {
            return channel.writeAndFlush(response);
        }
        ChannelPromise done = channel.newPromise();
        Channels.write(
                channel,
                new DefaultHttpResponse(
                        response.protocolVersion(), response.status(), response.headers()));
        sendNext(channel, response.content(), done);
        return done;
    }

    private static void sendNext(Channel channel, ByteBuf body, ChannelPromise done) {
        noteProgress(channel);
        ByteBuf slice = body.readRetainedSlice(Math.min(SLICE_BYTES, body.readableBytes()));
        boolean last = !body.isReadable();
        channel.writeAndFlush(
                        last ? new DefaultLastHttpContent(slice) : new DefaultHttpContent(slice))
                .addListener(written -> {
                    if (!written.isSuccess()) {
                        done.tryFailure(written.cause());
                    } else if (last) {
                        done.trySuccess();
                    } else {
                        channel.eventLoop().execute(() -> sendNext(channel, body, done));
                    }
                });
    }

    /** A client that is taking a body is not idle, though it sends nothing. */
    static void noteProgress(Channel channel) {
        ReadTimeoutHandler idleness = channel.pipeline().get(ReadTimeoutHandler.class);
        if (idleness != null) {
            idleness.resetReadTimeout();
        }
    }
}
