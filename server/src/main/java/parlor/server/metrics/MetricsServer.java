package parlor.server.metrics;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.jvm.JvmGcMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.handler.timeout.ReadTimeoutHandler;
import io.netty.util.concurrent.DefaultThreadFactory;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.net.ResponseHeaders;
import parlor.server.support.StartupException;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Serves {@code /metrics} on a port and a thread of its own, so that it is never public by
 * accident, and still answers when the event loops are the trouble.
 */
public final class MetricsServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(MetricsServer.class);
    private static final String PROMETHEUS_TEXT = "text/plain; version=0.0.4; charset=utf-8";
    private static final int IDLE_SECONDS = 10;
    private static final int MAX_BODY_BYTES = 1024;

    private final PrometheusMeterRegistry registry =
            new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final JvmGcMetrics collections = new JvmGcMetrics();
    private final EventLoopGroup loop = new MultiThreadIoEventLoopGroup(
            1, new DefaultThreadFactory("metrics"), NioIoHandler.newFactory());
    private final InetSocketAddress bound;

    /**
     * Binds the address and starts to answer.
     *
     * @throws StartupException if the address cannot be had
     */
    public MetricsServer(InetSocketAddress address) {
        collections.bindTo(registry);
        new JvmMemoryMetrics().bindTo(registry);
        new ProcessorMetrics().bindTo(registry);
        new FileDescriptorMetrics().bindTo(registry);
        new UptimeMetrics().bindTo(registry);
        var binding = new ServerBootstrap()
                .group(loop)
                .channel(NioServerSocketChannel.class)
                .childHandler(new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        channel.pipeline()
                                .addLast(
                                        new ReadTimeoutHandler(IDLE_SECONDS),
                                        new HttpServerCodec(),
                                        new ResponseHeaders(),
                                        new HttpObjectAggregator(MAX_BODY_BYTES),
                                        new ScrapeHandler());
                    }
                })
                .bind(address)
                .awaitUninterruptibly();
        if (!binding.isSuccess()) {
            close();
            throw new StartupException(
                    "Cannot serve metrics on %s port %d"
                            .formatted(address.getHostString(), address.getPort()),
                    binding.cause());
        }
        bound = (InetSocketAddress) binding.channel().localAddress();
    }

    public MeterRegistry registry() {
        return registry;
    }

    public URI url() {
        InetAddress host = bound.getAddress();
        String name = host.isAnyLocalAddress()
                ? "localhost"
                : host instanceof Inet6Address
                        ? "[" + host.getHostAddress() + "]"
                        : host.getHostAddress();
        return URI.create("http://" + name + ":" + bound.getPort() + "/metrics");
    }

    private FullHttpResponse answer(FullHttpRequest request) {
        var response = new DefaultFullHttpResponse(
                HttpVersion.HTTP_1_1, HttpResponseStatus.OK, Unpooled.buffer());
        if (request.decoderResult().isFailure()) {
            response.setStatus(HttpResponseStatus.BAD_REQUEST);
        } else if (!new QueryStringDecoder(request.uri()).rawPath().equals("/metrics")) {
            response.setStatus(HttpResponseStatus.NOT_FOUND);
        } else if (!List.of(HttpMethod.GET, HttpMethod.HEAD).contains(request.method())) {
            response.setStatus(HttpResponseStatus.METHOD_NOT_ALLOWED);
            response.headers().set(HttpHeaderNames.ALLOW, "GET, HEAD");
        } else {
            response.content().writeCharSequence(registry.scrape(), UTF_8);
            response.headers().set(HttpHeaderNames.CONTENT_TYPE, PROMETHEUS_TEXT);
        }
        HttpUtil.setContentLength(response, response.content().readableBytes());
        HttpUtil.setKeepAlive(response, false);
        return response;
    }

    @Override
    public void close() {
        loop.shutdownGracefully(0, 2, TimeUnit.SECONDS).awaitUninterruptibly();
        collections.close();
        registry.close();
    }

    /** Answers one request and hangs up, so a client that never reads costs one page. */
    private final class ScrapeHandler extends SimpleChannelInboundHandler<FullHttpRequest> {
        private boolean answered;

        @Override
        protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
            if (!answered) {
                answered = true;
                context.writeAndFlush(answer(request)).addListener(ChannelFutureListener.CLOSE);
            }
        }

        @Override
        @SuppressWarnings("FutureReturnValueIgnored")
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            LOG.debug("Closing a connection for metrics: {}", cause.toString());
            context.close();
        }
    }
}
