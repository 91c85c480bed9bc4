package parlor.server.cluster.links;

import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.timeout.ReadTimeoutException;

import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.net.Transport;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Sends batches to one other node. It keeps each until its receipt, and dials again whenever the
 * connection breaks or falls silent. Use it on its loop alone.
 */
@SuppressWarnings("FutureReturnValueIgnored")
final class LinkSender {
    private static final Logger LOG = LoggerFactory.getLogger(LinkSender.class);
    private static final Duration DIAL_TIMEOUT = Duration.ofSeconds(2);
    private static final Duration REDIAL_PAUSE = Duration.ofMillis(100);

    /**
     * Pekko would go on hearing a node whose event loop is stuck, and the backlog would grow for
     * ever.
     */
    private static final int MOST_SILENCES = 3;

    private final EventLoop loop;
    private final Runnable onSilent;
    private int silences;
    private final Bootstrap dialler;
    private final Consumer<Channel> open;
    private final Queue<byte[]> unconfirmed = new ArrayDeque<>();
    private long confirmed;
    private @Nullable Channel channel;
    /** Whether the receiver has said, on this connection, where to go on. */
    private boolean resumed;

    private boolean closed;

    LinkSender(EventLoop loop, InetSocketAddress peer, Consumer<Channel> open, Runnable onSilent) {
        this.onSilent = onSilent;
        this.loop = loop;
        this.open = open;
        dialler = new Bootstrap()
                .group(loop)
                .channel(Transport.sockets())
                .remoteAddress(peer)
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, (int) DIAL_TIMEOUT.toMillis())
                .handler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel unopened) {
                        // The handlers come after the opening bytes.
                    }
                });
    }

    void dial() {
        if (closed) {
            return;
        }
        ChannelFuture connecting = dialler.connect();
        Channel dialled = connecting.channel();
        channel = dialled;
        connecting.addListener(done -> {
            if (done.isSuccess()) {
                open.accept(dialled);
                dialled.pipeline().addLast(new Receipts());
                dialled.closeFuture().addListener(ended -> redial());
            } else {
                redial();
            }
        });
    }

    private void redial() {
        resumed = false;
        if (!closed && !loop.isShuttingDown()) {
            loop.schedule(this::dial, REDIAL_PAUSE.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    void send(byte[] batch) {
        unconfirmed.add(batch);
        if (resumed && channel != null) {
            LinkWire.send(channel, batch);
            channel.flush();
        }
    }

    void close() {
        closed = true;
        if (channel != null) {
            channel.close();
        }
    }

    private final class Receipts extends SimpleChannelInboundHandler<ByteBuf> {
        @Override
        protected void channelRead0(ChannelHandlerContext context, ByteBuf receipt) {
            silences = 0;
            for (long received = receipt.readLong(); confirmed < received; confirmed++) {
                unconfirmed.remove();
            }
            if (!resumed && context.channel().isActive()) {
                resumed = true;
                unconfirmed.forEach(batch -> LinkWire.send(context.channel(), batch));
                context.flush();
            }
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
            LOG.debug("The link to {} broke", context.channel().remoteAddress(), failure);
            if (failure instanceof ReadTimeoutException && ++silences >= MOST_SILENCES) {
                onSilent.run();
            }
            context.close();
        }
    }
}
