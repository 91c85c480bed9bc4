package parlor.server.http;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.DefaultHttpContent;
import io.netty.handler.codec.http.DefaultHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Sends one {@link Download}. A failure leaves it without its last chunk, so it cannot pass for
 * whole.
 */
final class DownloadSender {
    private static final Logger LOG = LoggerFactory.getLogger(DownloadSender.class);

    private final Channel channel;
    private final Download download;
    private final ChannelPromise done;

    DownloadSender(Channel channel, Download download) {
        this.channel = channel;
        this.download = download;
        this.done = channel.newPromise();
    }

    /** Sends the status and headers of {@code head}, and then the body. */
    ChannelFuture send(HttpRequest request, HttpResponse head) {
        var start = new DefaultHttpResponse(head.protocolVersion(), head.status(), head.headers());
        start.headers().remove(HttpHeaderNames.CONTENT_LENGTH);
        HttpUtil.setTransferEncodingChunked(
                start, request.protocolVersion().equals(HttpVersion.HTTP_1_1));
        write(start, request.method().equals(HttpMethod.HEAD) ? this::finish : this::sendNext);
        return done;
    }

    private void sendNext() {
        ChunkedSender.noteProgress(channel);
        download.pool()
                .run(
                        download.pieces()::next,
                        piece -> piece.ifPresentOrElse(
                                bytes -> write(
                                        new DefaultHttpContent(Unpooled.wrappedBuffer(bytes)),
                                        this::sendNext),
                                this::finish),
                        failure -> {
                            LOG.warn("A download was cut short", failure);
                            done.tryFailure(failure);
                        });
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
