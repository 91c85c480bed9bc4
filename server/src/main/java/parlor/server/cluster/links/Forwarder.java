package parlor.server.cluster.links;

import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;

import parlor.server.net.Transport;

import java.net.InetSocketAddress;
import java.time.Duration;

/** Passes all that one socket reads to another, and closes that one with it. */
@SuppressWarnings("FutureReturnValueIgnored")
final class Forwarder extends ChannelInboundHandlerAdapter {
    private final Channel other;
    private long readAtNanos = System.nanoTime();

    private Forwarder(Channel other) {
        this.other = other;
    }

    /**
     * Joins a socket that reads only when asked to a new connection. Its first bytes have been
     * read.
     */
    static void connect(Channel from, ByteBuf first, InetSocketAddress to) {
        ChannelFuture connecting = new Bootstrap()
                .group(from.eventLoop())
                .channel(Transport.sockets())
                .option(ChannelOption.AUTO_READ, false)
                .handler(new Forwarder(from))
                .connect(to);
        from.pipeline().addLast(new Forwarder(connecting.channel()));
        connecting.addListener(done -> {
            from.pipeline().fireChannelRead(first);
            connecting.channel().read();
        });
    }

    Duration silence() {
        return Duration.ofNanos(System.nanoTime() - readAtNanos);
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object bytes) {
        readAtNanos = System.nanoTime();
        other.writeAndFlush(bytes).addListener(written -> {
            if (written.isSuccess()) {
                context.read();
            } else {
                context.close();
            }
        });
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        other.writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(ChannelFutureListener.CLOSE);
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
        context.close();
    }
}
