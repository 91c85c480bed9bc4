package parlor.server.net;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpServerKeepAliveHandler;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.util.ReferenceCountUtil;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Codec;
import parlor.server.errors.Refusal;
import parlor.server.http.Channels;
import parlor.server.http.Response;
import parlor.server.time.Alarm;
import parlor.server.time.TimeSource;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * The first handler in a connection's pipeline until it becomes a WebSocket. It gives each request
 * a deadline, and tells the {@link ConnectionLimiter} how much memory the connection holds.
 */
final class HttpTimeoutHandler extends ChannelInboundHandlerAdapter {
    /** From a request's first byte to its last, however steadily they come. */
    static final Duration DEADLINE = Duration.ofSeconds(10);

    /** The same for a file, which may come from a phone. */
    static final Duration UPLOAD_DEADLINE = Duration.ofMinutes(2);

    /** More than the decoder keeps of any request, once it has been answered. */
    private static final int MOST_KEPT_BYTES = 64 * 1024;

    /** Closing on unread bytes resets the connection, which could lose the response. */
    private static final Duration LINGER = Duration.ofSeconds(2);

    private static final int UNCOUNTED_BYTES = 4 * 1024;

    private final Channel channel;
    private final ConnectionLimiter limiter;
    private final Codec codec;
    private final Alarm deadline;
    private @Nullable String countedNetwork;
    private long receivedBytes;

    /** The decoder keeps a buffer as large as the longest line that it has seen. */
    private long mostReceivedBytes;

    private long sending;
    private long heldBytes;
    private boolean requestBegun;
    private boolean answering;
    private boolean ended;

    HttpTimeoutHandler(Channel channel, ConnectionLimiter limiter, Codec codec, TimeSource time) {
        this.channel = channel;
        this.limiter = limiter;
        this.codec = codec;
        this.deadline = new Alarm(time, channel.eventLoop(), Runnable::run);
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        context.fireChannelActive();
        try {
            InetAddress remote = ((InetSocketAddress) channel.remoteAddress()).getAddress();
            countedNetwork = limiter.holdAddress(remote);
            limiter.register(channel);
            limiter.setWaiting(this, true);
            // Browsers open connections that they never use, and expect no answer on them.
            deadline.set(DEADLINE.toMillis(), () -> Channels.close(channel));
        } catch (Refusal refusal) {
            refuse(refusal);
        }
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object bytes) {
        if (!ended) {
            if (!requestBegun) {
                requestBegun = true;
                deadline.set(DEADLINE.toMillis(), () -> refuse(tooSlow(DEADLINE)));
            }
            receivedBytes += ((ByteBuf) bytes).readableBytes();
            mostReceivedBytes = Math.max(mostReceivedBytes, receivedBytes);
            reportHeldBytes();
            context.fireChannelRead(bytes);
        } else {
            ReferenceCountUtil.release(bytes);
        }
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        end();
        if (countedNetwork != null) {
            limiter.releaseAddress(countedNetwork);
        }
    }

    /** The request that has begun is a file. */
    void allowUpload() {
        if (!ended) {
            deadline.set(UPLOAD_DEADLINE.toMillis(), () -> refuse(tooSlow(UPLOAD_DEADLINE)));
        }
    }

    /** Notes that a whole request has come. Returns false if the connection was already refused. */
    boolean requestArrived() {
        if (ended) {
            return false;
        }
        requestBegun = false;
        answering = true;
        deadline.cancel();
        limiter.setWaiting(this, false);
        return true;
    }

    /** A response is being written, and holds this much memory until it has gone. */
    void sending(long bytes) {
        sending = bytes;
        reportHeldBytes();
    }

    void allAnswered() {
        answering = false;
        mostReceivedBytes = Math.min(mostReceivedBytes, MOST_KEPT_BYTES);
        receivedBytes = 0;
        sending(0);
        if (!ended) {
            limiter.setWaiting(this, true);
        }
    }

    /** Answers with this refusal unless another answer is under way, and then closes. */
    void refuse(Refusal refusal) {
        if (ended) {
            return;
        }
        end();
        if (answering) {
            Channels.close(channel);
            return;
        }
        write(refusal);
        if (limiter.lingerPermits().tryAcquire()) {
            channel.closeFuture().addListener(closed -> limiter.lingerPermits().release());
            closeAfterLingering();
        } else {
            Channels.close(channel);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void closeAfterLingering() {
        channel.eventLoop()
                .schedule(() -> Channels.close(channel), LINGER.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Closes the connection to make room for others. Any thread may call it. */
    void evict() {
        channel.eventLoop().execute(() -> {
            if (!ended) {
                end();
                if (requestBegun && !answering) {
                    write(Refusal.serverFull("too many requests are unfinished"));
                }
                Channels.close(channel);
            }
        });
    }

    private void write(Refusal refusal) {
        if (channel.isActive()) {
            FullHttpResponse response = Response.refusing(refusal).encode(codec);
            HttpUtil.setKeepAlive(response, false);
            channel.pipeline().remove(HttpServerKeepAliveHandler.class);
            Channels.write(channel, response);
            channel.flush();
        }
    }

    private void reportHeldBytes() {
        long bytes = Math.max(0, Math.max(mostReceivedBytes, sending) - UNCOUNTED_BYTES);
        if (bytes != heldBytes && !ended) {
            heldBytes = bytes;
            limiter.setHeld(this, bytes);
        }
    }

    private void end() {
        ended = true;
        deadline.cancel();
        limiter.forget(this);
    }

    private static Refusal tooSlow(Duration limit) {
        return new Refusal(
                "too_slow",
                "A request must arrive whole within " + limit.toSeconds() + " seconds.");
    }
}
