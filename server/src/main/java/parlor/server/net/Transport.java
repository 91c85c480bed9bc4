package parlor.server.net;

import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.ServerChannel;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.channel.epoll.EpollSocketChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.util.concurrent.DefaultThreadFactory;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The threads that serve sockets, and the kind of socket that they take. */
public final class Transport implements AutoCloseable {
    private final EventLoopGroup acceptor;
    private final EventLoopGroup loops;
    private final List<EventLoop> eachLoop = new ArrayList<>();

    public Transport(int threads) {
        IoHandlerFactory handler =
                Epoll.isAvailable() ? EpollIoHandler.newFactory() : NioIoHandler.newFactory();
        loops = new MultiThreadIoEventLoopGroup(
                threads, new DefaultThreadFactory("loop"), PacedPolling.around(handler));
        // A poll accepts one connection, so a paced loop could not keep up with a crowd.
        acceptor = new MultiThreadIoEventLoopGroup(1, new DefaultThreadFactory("accept"), handler);
        loops.forEach(loop -> eachLoop.add((EventLoop) loop));
    }

    /** One thread, which runs no room and is never paced. */
    public EventLoopGroup acceptor() {
        return acceptor;
    }

    EventLoopGroup loops() {
        return loops;
    }

    /** Always the same loop for one number. */
    public EventLoop loopFor(long number) {
        return eachLoop.get(Math.floorMod(number, eachLoop.size()));
    }

    public static Class<? extends ServerChannel> serverSockets() {
        return Epoll.isAvailable() ? EpollServerSocketChannel.class : NioServerSocketChannel.class;
    }

    public static Class<? extends SocketChannel> sockets() {
        return Epoll.isAvailable() ? EpollSocketChannel.class : NioSocketChannel.class;
    }

    @Override
    public void close() {
        acceptor.shutdownGracefully(0, 2000, TimeUnit.MILLISECONDS).awaitUninterruptibly();
        loops.shutdownGracefully(50, 2000, TimeUnit.MILLISECONDS).awaitUninterruptibly();
    }
}
