package parlor.server.net;

import static java.util.Objects.requireNonNull;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.AdaptiveRecvByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.util.ResourceLeakDetector;

import org.jspecify.annotations.Nullable;

import parlor.server.errors.StartupException;

import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;

/**
 * The listening socket and its event loops. It binds first, so that a taken port is found before
 * any slow work, and accepts connections only once the server is ready.
 */
public final class Listener implements AutoCloseable {
    /** A client that falls this far behind, on top of the kernel's buffer, is dropped. */
    private static final int MAX_UNSENT_BYTES = 512 * 1024;

    /**
     * A connection that stops half-way through a message keeps the buffer that it was read into.
     */
    private static final int MAX_READ_BYTES = 8 * 1024;

    private final Transport transport;
    private final ServerBootstrap bootstrap;
    private final InetSocketAddress address;
    private Channel socket;
    private volatile @Nullable HttpPipeline pipeline;

    /**
     * Binds the port.
     *
     * @param host null for all interfaces
     * @throws StartupException if the address cannot be had
     */
    public Listener(@Nullable String host, int port) {
        var wanted = host == null ? new InetSocketAddress(port) : new InetSocketAddress(host, port);
        if (wanted.isUnresolved()) {
            throw new StartupException("Cannot listen on \"" + host + "\": no such host.");
        }
        if (System.getProperty("io.netty.leakDetection.level") == null) {
            // Its sampled stack traces show in a profile of play.
            ResourceLeakDetector.setLevel(ResourceLeakDetector.Level.DISABLED);
        }
        transport = new Transport(Math.max(1, Runtime.getRuntime().availableProcessors() / 2));
        bootstrap = new ServerBootstrap()
                .group(transport.acceptor(), transport.loops())
                .channel(Transport.serverSockets())
                .option(ChannelOption.AUTO_READ, false)
                .option(ChannelOption.SO_REUSEADDR, true)
                .childOption(
                        ChannelOption.WRITE_BUFFER_WATER_MARK,
                        new WriteBufferWaterMark(MAX_UNSENT_BYTES / 2, MAX_UNSENT_BYTES))
                .childOption(
                        ChannelOption.RECVBUF_ALLOCATOR,
                        new AdaptiveRecvByteBufAllocator(64, 1024, MAX_READ_BYTES))
                .childHandler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        requireNonNull(pipeline).addTo(channel);
                    }
                });
        try {
            socket = bind(bootstrap, wanted);
        } catch (StartupException failure) {
            close();
            throw failure;
        }
        address = (InetSocketAddress) socket.localAddress();
    }

    private static Channel bind(ServerBootstrap bootstrap, InetSocketAddress address) {
        var binding = bootstrap.bind(address).awaitUninterruptibly();
        if (!binding.isSuccess()) {
            throw explain(address, binding.cause());
        }
        return binding.channel();
    }

    private static StartupException explain(InetSocketAddress address, Throwable failure) {
        String reason = String.valueOf(failure.getMessage()).replaceFirst(".*: ", "");
        return new StartupException(
                reason.contains("in use")
                        ? "Port %d is already in use. Stop what is using it, or choose another with --port."
                                .formatted(address.getPort())
                        : "Cannot listen on %s port %d: %s."
                                .formatted(address.getHostString(), address.getPort(), reason));
    }

    public InetSocketAddress address() {
        return address;
    }

    public Transport transport() {
        return transport;
    }

    /** Returns each event loop in turn, so that rooms are spread over them. */
    public ScheduledExecutorService nextLoop() {
        return transport.loops().next();
    }

    public List<Executor> loops() {
        var all = new ArrayList<Executor>();
        transport.loops().forEach(all::add);
        return all;
    }

    public void startAccepting(HttpPipeline pipeline) {
        this.pipeline = pipeline;
        if (!socket.isOpen()) {
            socket = bind(bootstrap, address);
        }
        socket.config().setAutoRead(true);
    }

    /** Connections are then refused, instead of left waiting. */
    public void stopAccepting() {
        socket.close().awaitUninterruptibly();
    }

    @Override
    public void close() {
        transport.close();
    }
}
