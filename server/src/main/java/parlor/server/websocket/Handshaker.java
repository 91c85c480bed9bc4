package parlor.server.websocket;

import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import io.netty.handler.codec.http.websocketx.WebSocketFrameDecoder;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshakeException;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker13;

import parlor.server.errors.Refusal;
import parlor.server.http.Request;
import parlor.server.http.Response;

import java.util.regex.Pattern;

/** The opening handshake of RFC 6455, with the checks that Netty leaves out and our own decoder. */
final class Handshaker extends WebSocketServerHandshaker13 {
    private static final String VERSION = "13";

    /** Sixteen bytes in Base64. */
    private static final Pattern KEY = Pattern.compile("[A-Za-z0-9+/]{22}==");

    /** A violation is left to {@link Connection}, which says what was wrong before it closes. */
    private static final WebSocketDecoderConfig FRAMES = WebSocketDecoderConfig.newBuilder()
            .maxFramePayloadLength(Connection.MAX_MESSAGE_BYTES)
            .closeOnProtocolViolation(false)
            .build();

    Handshaker() {
        super("/ws", null, FRAMES);
    }

    /** Netty takes the version on trust. */
    static boolean isAnotherVersion(Request request) {
        return !request.header(HttpHeaderNames.SEC_WEBSOCKET_VERSION)
                .orElse(VERSION)
                .equals(VERSION);
    }

    static Response upgradeRequired() {
        return Response.refusing(
                        new Refusal("upgrade_required", "This server speaks WebSocket version 13."))
                .header(HttpHeaderNames.SEC_WEBSOCKET_VERSION, VERSION)
                .header(HttpHeaderNames.UPGRADE, "websocket");
    }

    /** Netty takes any key, and does not miss the version. */
    @Override
    protected FullHttpResponse newHandshakeResponse(FullHttpRequest request, HttpHeaders extra) {
        HttpHeaders headers = request.headers();
        if (!headers.contains(HttpHeaderNames.SEC_WEBSOCKET_VERSION)
                || !KEY.matcher(headers.get(HttpHeaderNames.SEC_WEBSOCKET_KEY, ""))
                        .matches()) {
            throw new WebSocketServerHandshakeException("No version, or no valid key", request);
        }
        return super.newHandshakeResponse(request, extra);
    }

    @Override
    protected WebSocketFrameDecoder newWebsocketDecoder() {
        return new FrameDecoder(FRAMES);
    }
}
