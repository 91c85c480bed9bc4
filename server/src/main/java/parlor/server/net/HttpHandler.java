package parlor.server.net;

import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpServerKeepAliveHandler;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshakeException;
import io.netty.handler.timeout.ReadTimeoutHandler;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.server.errors.Refusal;
import parlor.server.http.Channels;
import parlor.server.http.ChunkedSender;
import parlor.server.http.DownloadSender;
import parlor.server.http.Identity;
import parlor.server.http.Peer;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.limits.Rate;
import parlor.server.websocket.Connection;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;

/** Answers one connection's HTTP requests in order, until one of them makes it a WebSocket. */
final class HttpHandler extends SimpleChannelInboundHandler<FullHttpRequest> {
    private static final Logger LOG = LoggerFactory.getLogger(HttpHandler.class);
    private static final int MAX_PIPELINED = 16;
    private static final List<String> SOCKET_PATH = List.of("ws");

    private final Services services;
    private final Channel channel;
    private final HttpTimeoutHandler watch;
    private final Queue<FullHttpRequest> unanswered = new ArrayDeque<>(2);

    HttpHandler(Services services, Channel channel, HttpTimeoutHandler watch) {
        this.services = services;
        this.channel = channel;
        this.watch = watch;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, FullHttpRequest received) {
        if (!watch.requestArrived()) {
            return;
        }
        if (unanswered.size() >= MAX_PIPELINED) {
            Channels.close(channel);
            return;
        }
        FullHttpRequest copy =
                received.replace(Unpooled.wrappedBuffer(ByteBufUtil.getBytes(received.content())));
        unanswered.add(copy);
        if (unanswered.size() == 1) {
            answer(copy);
        }
    }

    private void answer(FullHttpRequest raw) {
        try {
            InetAddress remote = ((InetSocketAddress) channel.remoteAddress()).getAddress();
            var request = new Request(
                    raw,
                    services.proxies().peer(remote, raw.headers()),
                    services.codec(),
                    services.authenticator()::known);
            services.limits().spend(Rate.REQUESTS, request.peer().network());
            if (request.path().equals(SOCKET_PATH)) {
                openSocket(raw, request);
                return;
            }
            if (!raw.method().equals(HttpMethod.GET) && !raw.method().equals(HttpMethod.HEAD)) {
                services.origins().check(request);
            }
            services.router().route(request, this::respond, this::fail);
        } catch (RuntimeException failure) {
            fail(failure);
        }
    }

    private void fail(RuntimeException failure) {
        respond(Router.responseTo(failure));
    }

    private void respond(Response response) {
        FullHttpResponse encoded = response.encode(services.codec());
        channel.eventLoop().execute(() -> {
            HttpUtil.setKeepAlive(encoded, unanswered.element().decoderResult().isSuccess());
            watch.sending(response.heldWhileSending(encoded));
            // The next request waits for this write, so a client that never reads costs one
            // response.
            response.download()
                    .map(body ->
                            new DownloadSender(channel, body).send(unanswered.element(), encoded))
                    .orElseGet(() -> ChunkedSender.send(channel, encoded))
                    .addListener(written -> {
                        unanswered.remove();
                        if (!written.isSuccess()) {
                            Channels.close(channel);
                        } else if (!unanswered.isEmpty()) {
                            answer(unanswered.element());
                        } else {
                            watch.allAnswered();
                        }
                    });
        });
    }

    private void openSocket(FullHttpRequest raw, Request request) {
        services.origins().check(request);
        if (Handshaker.isAnotherVersion(request)) {
            respond(Handshaker.upgradeRequired());
            return;
        }
        services.sql()
                .run(
                        () -> identify(request),
                        connection -> channel.eventLoop()
                                .execute(() -> upgrade(raw, request.peer(), connection)),
                        this::fail);
    }

    private Connection identify(Request request) {
        Identity identity = services.authenticator().require(request);
        services.admission().requireWelcome(identity.user());
        return new Connection(
                services,
                channel,
                identity,
                request.peer(),
                services.addresses().sharedBy(request),
                services.blocks().apply(identity.user()),
                request.query("tv").isPresent());
    }

    private void upgrade(FullHttpRequest request, Peer peer, Connection connection) {
        if (!channel.isActive()) {
            return;
        }
        try {
            services.admission().countSocket(channel, connection.user(), peer);
            new Handshaker()
                    .handshake(channel, request)
                    .addListener(ChannelFutureListener.CLOSE_ON_FAILURE);
        } catch (WebSocketServerHandshakeException notAnUpgrade) {
            services.admission().noteFailedUpgrade(request.headers());
            // The count is given back when the connection closes.
            watch.allAnswered();
            watch.refuse(
                    new Refusal(
                            "malformed",
                            "This address takes WebSocket connections only, with a version and a 16-byte key."));
            return;
        } catch (Refusal tooMany) {
            fail(tooMany);
            return;
        }
        unanswered.clear();
        var pipeline = channel.pipeline();
        pipeline.remove(watch);
        pipeline.remove(ReadTimeoutHandler.class);
        pipeline.remove(ResponseHeaders.class);
        pipeline.remove(HttpServerKeepAliveHandler.class);
        pipeline.remove(this);
        var messages = new WebSocketFrameAggregator(Connection.MAX_MESSAGE_BYTES);
        messages.setMaxCumulationBufferComponents(BodyAggregator.MAX_PIECES);
        pipeline.addLast(messages, connection);
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        LOG.debug("Closing an HTTP connection: {}", cause.toString());
        Channels.close(channel);
    }
}
