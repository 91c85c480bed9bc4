package parlor.loadtest.swarm;

import static java.util.Objects.requireNonNull;

import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollSocketChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;

import org.jspecify.annotations.Nullable;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

import javax.net.ssl.SSLException;

/** Opens WebSockets to the targets, and owns the event loops that they run on. */
final class Connector implements AutoCloseable {
    private static final int MAX_MESSAGE_BYTES = 1 << 20;

    private final boolean epoll = Epoll.isAvailable();
    private final Map<Target, InetSocketAddress> addresses = new HashMap<>();
    private final Duration timeout;
    private final @Nullable SslContext tls;
    final EventLoopGroup loops;

    Connector(Plan plan) {
        timeout = plan.timeout();
        // Looked up once, since a look-up would block an event loop.
        plan.targets()
                .forEach(target -> addresses.put(
                        target, new InetSocketAddress(target.http().getHost(), target.port())));
        try {
            tls = plan.targets().stream().anyMatch(Target::isSecure)
                    ? SslContextBuilder.forClient()
                            .endpointIdentificationAlgorithm("HTTPS")
                            .build()
                    : null;
        } catch (SSLException failure) {
            throw new CannotRunException("Cannot set up TLS: " + ErrorAdvice.reason(failure));
        }
        loops = new MultiThreadIoEventLoopGroup(
                plan.threads(), epoll ? EpollIoHandler.newFactory() : NioIoHandler.newFactory());
    }

    ChannelFuture connect(
            Target target, String token, EventLoop loop, ChannelInboundHandlerAdapter listener) {
        WebSocketClientProtocolConfig config = WebSocketClientProtocolConfig.newBuilder()
                .webSocketUri(target.socket())
                .customHeaders(new DefaultHttpHeaders().add("Authorization", "Bearer " + token))
                .generateOriginHeader(false)
                .withUTF8Validator(false)
                .maxFramePayloadLength(MAX_MESSAGE_BYTES)
                .handshakeTimeoutMillis(timeout.toMillis())
                .build();
        return new Bootstrap()
                .group(loop)
                .channel(epoll ? EpollSocketChannel.class : NioSocketChannel.class)
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, (int)
                        Math.min(Integer.MAX_VALUE, timeout.toMillis()))
                .handler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        if (target.isSecure()) {
                            channel.pipeline()
                                    .addLast(requireNonNull(tls)
                                            .newHandler(
                                                    channel.alloc(),
                                                    target.http().getHost(),
                                                    target.port()));
                        }
                        channel.pipeline()
                                .addLast(
                                        new HttpClientCodec(),
                                        new HttpObjectAggregator(MAX_MESSAGE_BYTES),
                                        new WebSocketClientProtocolHandler(config),
                                        new WebSocketFrameAggregator(MAX_MESSAGE_BYTES),
                                        listener);
                    }
                })
                .connect(requireNonNull(addresses.get(target)));
    }

    @Override
    public void close() {
        loops.shutdownGracefully(0, 5, TimeUnit.SECONDS).syncUninterruptibly();
    }
}
