package parlor.server.net;

import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpServerKeepAliveHandler;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshakeException;
import io.netty.handler.timeout.ReadTimeoutHandler;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.protocol.Codec;
import parlor.server.errors.Refusal;
import parlor.server.http.Channels;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.websocket.WebSocketUpgrader;

import java.util.ArrayDeque;
import java.util.Queue;

/** Answers one connection's HTTP requests in order, until one of them makes it a WebSocket. */
final class HttpHandler extends SimpleChannelInboundHandler<FullHttpRequest> {
    private static final Logger LOG = LoggerFactory.getLogger(HttpHandler.class);
    private static final int MAX_PIPELINED = 16;

    private final Channel channel;
    private final HttpTimeoutHandler timeouts;
    private final RequestReader requests;
    private final Router router;
    private final WebSocketUpgrader upgrader;
    private final Codec codec;
    private final Queue<FullHttpRequest> unanswered = new ArrayDeque<>(2);

    HttpHandler(
            Channel channel,
            HttpTimeoutHandler timeouts,
            RequestReader requests,
            Router router,
            WebSocketUpgrader upgrader,
            Codec codec) {
        this.channel = channel;
        this.timeouts = timeouts;
        this.requests = requests;
        this.router = router;
        this.upgrader = upgrader;
        this.codec = codec;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, FullHttpRequest received) {
        if (!timeouts.requestArrived()) {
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
            Request request = requests.read(channel, raw);
            if (WebSocketUpgrader.takes(request)) {
                upgrader.prepare(
                        channel,
                        request,
                        upgrade -> switchToWebSocket(raw, upgrade),
                        this::respond);
            } else {
                router.route(request, this::respond, this::fail);
            }
        } catch (RuntimeException failure) {
            fail(failure);
        }
    }

    private void fail(RuntimeException failure) {
        respond(Router.responseTo(failure));
    }

    private void respond(Response response) {
        FullHttpResponse encoded = response.encode(codec);
        channel.eventLoop().execute(() -> {
            HttpUtil.setKeepAlive(encoded, unanswered.element().decoderResult().isSuccess());
            timeouts.sending(response.heldWhileSending(encoded));
            // The next request waits for this write, so a client that never reads holds only
            // one response in memory.
            response.send(channel, unanswered.element(), encoded).addListener(written -> {
                unanswered.remove();
                if (!written.isSuccess()) {
                    Channels.close(channel);
                } else if (!unanswered.isEmpty()) {
                    answer(unanswered.element());
                } else {
                    timeouts.allAnswered();
                }
            });
        });
    }

    private void switchToWebSocket(FullHttpRequest request, WebSocketUpgrader.Upgrade upgrade) {
        if (!channel.isActive()) {
            return;
        }
        try {
            upgrade.handshake(request);
        } catch (WebSocketServerHandshakeException notAnUpgrade) {

            timeouts.allAnswered();
            timeouts.refuse(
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
        pipeline.remove(timeouts);
        pipeline.remove(ReadTimeoutHandler.class);
        pipeline.remove(ResponseHeaders.class);
        pipeline.remove(HttpServerKeepAliveHandler.class);
        // The first of the two is the one for uploads.
        pipeline.remove(BodyAggregator.class);
        pipeline.remove(this);
        upgrade.addHandlers();
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        LOG.debug("Closing an HTTP connection: {}", cause.toString());
        Channels.close(channel);
    }
}
