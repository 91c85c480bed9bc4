package parlor.server.net;

import io.netty.channel.Channel;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpServerKeepAliveHandler;
import io.netty.handler.timeout.ReadTimeoutHandler;

import parlor.protocol.Codec;
import parlor.server.http.Router;
import parlor.server.time.TimeSource;
import parlor.server.websocket.WebSocketUpgrader;

/** Gives each new connection its handlers. They stay until it closes or becomes a WebSocket. */
public record HttpPipeline(
        ConnectionLimiter limiter,
        RequestReader requests,
        Router router,
        WebSocketUpgrader upgrader,
        Codec codec,
        TimeSource time) {
    /** Browsers send every cookie for the host name, whichever program set it. */
    private static final int MAX_HEADER_BYTES = 32 * 1024;

    /** Longer than the minute for which proxies usually keep an idle upstream connection. */
    private static final int IDLE_SECONDS = 75;

    void addTo(Channel channel) {
        var timeouts = new HttpTimeoutHandler(channel, limiter, codec, time);
        channel.pipeline()
                .addLast(timeouts)
                .addLast(new ReadTimeoutHandler(IDLE_SECONDS))
                .addLast(new HttpServerCodec(new HttpDecoderConfig()
                        .setMaxHeaderSize(MAX_HEADER_BYTES)
                        .setHeadersFactory(new BoundedHeaders())
                        .setTrailersFactory(new BoundedHeaders())))
                .addLast(new ResponseHeaders())
                .addLast(new HttpServerKeepAliveHandler())
                .addLast(BodyAggregator.forUploads(timeouts, router))
                .addLast(BodyAggregator.forTheRest(timeouts))
                .addLast(new HttpHandler(channel, timeouts, requests, router, upgrader, codec));
    }
}
