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

import parlor.server.errors.Refusal;
import parlor.server.http.Channels;
import parlor.server.http.Peer;
import parlor.server.http.Response;
import parlor.server.limits.Quota;
import parlor.server.time.Alarm;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * Stands first in a connection's pipeline until it becomes a WebSocket. It gives each request a
 * deadline, and tells the {@link ConnectionLimiter} what the connection costs.
 */
final class HttpTimeoutHandler extends ChannelInboundHandlerAdapter {
    /** From a request's first byte to its last, however steadily they come. */
    static final Duration DEADLINE = Duration.ofSeconds(10);

    /** Closing on unread bytes resets the connection, which could lose the response. */
    private static final Duration LINGER = Duration.ofSeconds(2);

    private static final int ORDINARY_BYTES = 4 * 1024;

    private final Services services;
    private final Channel channel;
    private final ConnectionLimiter gate;
    private final Alarm deadline;
    private @Nullable String countedNetwork;
    private long received;

    /** The decoder keeps a buffer as large as the longest line that it has seen. */
    private long mostReceived;

    private long sending;
    private long held;
    private boolean heard;
    private boolean answering;
    private boolean ended;

    HttpTimeoutHandler(Services services, Channel channel) {
        this.services = services;
        this.channel = channel;
        this.gate = services.admission().gate();
        this.deadline = new Alarm(services.time(), channel.eventLoop(), Runnable::run);
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        context.fireChannelActive();
        try {
            InetAddress remote = ((InetSocketAddress) channel.remoteAddress()).getAddress();
            if (!services.proxies().trusts(remote)) {
                String network = Peer.networkOf(remote);
                services.limits().hold(Quota.ADDRESS_CONNECTIONS, network);
                countedNetwork = network;
            }
            gate.enter(channel);
            gate.setWaiting(this, true);
            // Browsers open connections that they never use, and expect no answer on them.
            deadline.set(DEADLINE.toMillis(), () -> Channels.close(channel));
        } catch (Refusal refusal) {
            refuse(refusal);
        }
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object bytes) {
        if (!ended) {
            if (!heard) {
                heard = true;
                deadline.set(DEADLINE.toMillis(), () -> refuse(tooSlow()));
            }
            received += ((ByteBuf) bytes).readableBytes();
            mostReceived = Math.max(mostReceived, received);
            report();
            context.fireChannelRead(bytes);
        } else {
            ReferenceCountUtil.release(bytes);
        }
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        end();
        if (countedNetwork != null) {
            services.limits().release(Quota.ADDRESS_CONNECTIONS, countedNetwork);
        }
    }

    /** A whole request has come. False if the connection was refused, and it is to be ignored. */
    boolean requestArrived() {
        if (ended) {
            return false;
        }
        heard = false;
        answering = true;
        deadline.cancel();
        gate.setWaiting(this, false);
        return true;
    }

    /** A response is being written, and holds this much memory until it has gone. */
    void sending(long bytes) {
        sending = bytes;
        report();
    }

    void allAnswered() {
        answering = false;
        received = 0;
        sending(0);
        if (!ended) {
            gate.setWaiting(this, true);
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
        if (gate.lingering().tryAcquire()) {
            channel.closeFuture().addListener(closed -> gate.lingering().release());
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
                if (heard && !answering) {
                    write(Refusal.serverFull("too many requests are unfinished"));
                }
                Channels.close(channel);
            }
        });
    }

    private void write(Refusal refusal) {
        if (channel.isActive()) {
            FullHttpResponse response = Response.refusing(refusal).encode(services.codec());
            HttpUtil.setKeepAlive(response, false);
            channel.pipeline().remove(HttpServerKeepAliveHandler.class);
            Channels.write(channel, response);
            channel.flush();
        }
    }

    private void report() {
        long bytes = Math.max(0, Math.max(mostReceived, sending) - ORDINARY_BYTES);
        if (bytes != held && !ended) {
            held = bytes;
            gate.setHeld(this, bytes);
        }
    }

    private void end() {
        ended = true;
        deadline.cancel();
        gate.forget(this);
    }

    private static Refusal tooSlow() {
        return new Refusal(
                "too_slow",
                "A request must arrive whole within " + DEADLINE.toSeconds() + " seconds.");
    }
}
