package parlor.server.http;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.DefaultHttpContent;
import io.netty.handler.codec.http.DefaultHttpResponse;
import io.netty.handler.codec.http.DefaultLastHttpContent;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.timeout.ReadTimeoutHandler;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Writes one response's body a piece at a time, each after the last has gone. Netty copies all that
 * it is given, so a client that does not read would otherwise hold a copy of a whole file.
 */
final class BodySender {
    static final int SLICE_BYTES = 32 * 1024;

    private static final Logger LOG = LoggerFactory.getLogger(BodySender.class);

    private final Channel channel;
    private final ChannelPromise done;

    BodySender(Channel channel) {
        this.channel = channel;
        this.done = channel.newPromise();
    }

    /** The body must be one that needs no releasing, such as a wrapped array. */
    ChannelFuture send(FullHttpResponse response) {
        if (response.content().readableBytes() <= SLICE_BYTES) {
            return channel.writeAndFlush(response, done);
        }
        Channels.write(channel, headOf(response));
        sendSlice(response.content());
        return done;
    }

    /** A failure leaves the download without its last chunk, so that it cannot pass for whole. */
    ChannelFuture send(HttpRequest request, HttpResponse response, Download download) {
        HttpResponse head = headOf(response);
        head.headers().remove(HttpHeaderNames.CONTENT_LENGTH);
        HttpUtil.setTransferEncodingChunked(
                head, request.protocolVersion().equals(HttpVersion.HTTP_1_1));
        write(
                head,
                request.method().equals(HttpMethod.HEAD)
                        ? this::finish
                        : () -> sendPiece(download));
        return done;
    }

    private static HttpResponse headOf(HttpResponse response) {
        return new DefaultHttpResponse(
                response.protocolVersion(), response.status(), response.headers());
    }

    private void sendSlice(ByteBuf body) {
        resetIdleTimeout();
        ByteBuf slice = body.readRetainedSlice(Math.min(SLICE_BYTES, body.readableBytes()));
        if (body.isReadable()) {
            write(
                    new DefaultHttpContent(slice),
                    () -> channel.eventLoop().execute(() -> sendSlice(body)));
        } else {
            write(new DefaultLastHttpContent(slice), done::trySuccess);
        }
    }

    private void sendPiece(Download download) {
        resetIdleTimeout();
        download.pool()
                .run(
                        download.pieces()::next,
                        piece -> piece.ifPresentOrElse(
                                bytes -> write(
                                        new DefaultHttpContent(Unpooled.wrappedBuffer(bytes)),
                                        () -> sendPiece(download)),
                                this::finish),
                        failure -> {
                            LOG.warn("A download was cut short", failure);
                            done.tryFailure(failure);
                        });
    }

    /** A client that is taking a body is not idle, though it sends nothing. */
    private void resetIdleTimeout() {
        ReadTimeoutHandler timeout = channel.pipeline().get(ReadTimeoutHandler.class);
        if (timeout != null) {
            timeout.resetReadTimeout();
        }
    }

    private void finish() {
        write(LastHttpContent.EMPTY_LAST_CONTENT, done::trySuccess);
    }

    private void write(Object part, Runnable then) {
        channel.writeAndFlush(part).addListener(written -> {
            if (written.isSuccess()) {
                then.run();
            } else {
                done.tryFailure(written.cause());
            }
        });
    }
}
