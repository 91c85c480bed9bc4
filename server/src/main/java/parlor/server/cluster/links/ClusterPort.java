package parlor.server.cluster.links;

import static java.util.Objects.requireNonNull;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.handler.timeout.ReadTimeoutHandler;

import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.net.Transport;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The one port at which other nodes reach this one. A link's connection moves to that link's loop.
 * Any other is Pekko's, and is passed on by a thread that no room can hold up.
 */
@SuppressWarnings("FutureReturnValueIgnored")
public final class ClusterPort implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ClusterPort.class);

    private final Transport transport;
    private final LinkWire wire;
    private final Channel socket;
    private final Map<Long, LinkReceiver> receivers = new ConcurrentHashMap<>();
    private final ChannelGroup forwarded;
    private volatile long self;
    private volatile @Nullable InetSocketAddress pekko;

    /** Binds the port, or throws why it cannot. It accepts nobody until {@link #open}. */
    public ClusterPort(Transport transport, LinkWire wire, InetSocketAddress address)
            throws IOException {
        this.transport = transport;
        this.wire = wire;
        forwarded = new DefaultChannelGroup(transport.acceptor().next());
        ChannelFuture binding = new ServerBootstrap()
                .group(transport.acceptor())
                .channel(Transport.serverSockets())
                .option(ChannelOption.AUTO_READ, false)
                .option(ChannelOption.SO_REUSEADDR, true)
                .childOption(ChannelOption.AUTO_READ, false)
                .childHandler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        channel.pipeline().addLast(LinkWire.silenceLimit(), new Opening());
                    }
                })
                .bind(address)
                .awaitUninterruptibly();
        if (!binding.isSuccess()) {
            throw new IOException(
                    String.valueOf(binding.cause().getMessage()).replaceFirst(".*: ", ""));
        }
        socket = binding.channel();
    }

    /** Begins to accept, as the node with this id, whose Pekko listens at that address. */
    public void open(long id, InetSocketAddress pekkoAddress) {
        self = id;
        pekko = pekkoAddress;
        socket.config().setAutoRead(true);
    }

    /** Makes this end of a link. */
    public <T> Link<T> link(long peer, InetSocketAddress address, Link.Ends<T> ends) {
        EventLoop loop = transport.loopFor(peer);
        var receiver = new LinkReceiver(ends);
        var sender = new LinkSender(
                loop, address, channel -> wire.openAsSender(channel, self, peer), ends::silent);

        return new Link<>(loop, sender, ends, () -> receivers.put(peer, receiver), () -> {
            receivers.remove(peer);
            receiver.close();
        });
    }

    /**
     * Closes Pekko's connections from a host that have been silent for so long. A kernel goes on
     * sending what a node wrote during a partition, even after that node has exited. Pekko would
     * take it for a restart of the node's successor, and drop that one's messages.
     */
    public void hangUpOn(InetAddress host, Duration silence) {
        socket.eventLoop()
                .execute(() -> forwarded.close(channel -> channel.remoteAddress()
                                instanceof InetSocketAddress from
                        && from.getAddress().equals(host)
                        && channel.isOpen()
                        && channel.pipeline().get(Forwarder.class).silence().compareTo(silence)
                                >= 0));
    }

    @Override
    public void close() {
        forwarded.close();
        socket.close().awaitUninterruptibly();
    }

    /** Reads enough of a new connection to tell whose it is. */
    private final class Opening extends SimpleChannelInboundHandler<ByteBuf> {
        private final ByteBuf first = Unpooled.buffer();

        @Override
        public void channelActive(ChannelHandlerContext context) {
            context.read();
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, ByteBuf bytes) {
            first.writeBytes(bytes);
        }

        @Override
        public void channelReadComplete(ChannelHandlerContext context) {
            Channel channel = context.channel();
            if (first.isReadable() && first.getByte(0) != LinkWire.MARK) {
                channel.pipeline().remove(this).remove(ReadTimeoutHandler.class);
                forwarded.add(channel);
                Forwarder.connect(channel, first, requireNonNull(pekko));
            } else if (first.readableBytes() >= LinkWire.OPENING_BYTES) {
                channel.pipeline().remove(this).remove(ReadTimeoutHandler.class);
                long peer = first.skipBytes(1).readLong();
                channel.deregister()
                        .addListener(left -> transport
                                .loopFor(peer)
                                .register(channel)
                                .addListener(moved -> {
                                    wire.openAsReceiver(channel);
                                    channel.pipeline()
                                            .addLast(LinkWire.silenceLimit(), new Frames(peer))
                                            .fireChannelRead(first)
                                            .fireChannelReadComplete();
                                    channel.config().setAutoRead(true);
                                }));
            } else {
                context.read();
            }
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
            context.close();
        }
    }

    /** Gives a connection's batches to its link, once its first frame has named both ends. */
    private final class Frames extends SimpleChannelInboundHandler<ByteBuf> {
        private final long peer;
        private @Nullable LinkReceiver receiver;

        Frames(long peer) {
            this.peer = peer;
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, ByteBuf frame) {
            if (receiver != null) {
                receiver.take(context.channel(), ByteBufUtil.getBytes(frame));
                return;
            }
            // With both ids, nothing meant for a node reaches its successor at the same address.
            receiver = frame.readLong() == peer && frame.readLong() == self
                    ? receivers.get(peer)
                    : null;
            if (receiver == null) {
                context.close();
            } else {
                context.pipeline().remove(ReadTimeoutHandler.class);
                receiver.adopt(context.channel());
            }
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
            LOG.debug("The link from {} broke", context.channel().remoteAddress(), failure);
            context.close();
        }
    }
}
