package parlor.server.net;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPipeline;
import io.netty.handler.codec.http.FullHttpMessage;
import io.netty.handler.codec.http.HttpMessage;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpRequest;

import org.jspecify.annotations.Nullable;

import parlor.server.errors.Refusal;
import parlor.server.http.Router;

/**
 * Gathers a request's body, and refuses an oversized one in JSON like every other error. A pipeline
 * has one for uploads, whose whole requests pass through the one for all the rest.
 */
final class BodyAggregator extends HttpObjectAggregator {
    static final int MAX_BODY_BYTES = 16 * 1024;
    static final int MAX_UPLOAD_MEGABYTES = 10;

    /** Each piece keeps the whole buffer that it was read into, until the pieces are joined. */
    private static final int MAX_PIECES = 4;

    /** Joining copies all that has come, so a large body is joined less often. */
    private static final int MAX_UPLOAD_PIECES = 64;

    private final HttpTimeoutHandler timeouts;

    private final @Nullable Router uploadRoutes;

    private BodyAggregator(
            HttpTimeoutHandler timeouts, int maxBytes, @Nullable Router uploadRoutes) {
        super(maxBytes);
        setMaxCumulationBufferComponents(uploadRoutes == null ? MAX_PIECES : MAX_UPLOAD_PIECES);
        this.timeouts = timeouts;
        this.uploadRoutes = uploadRoutes;
    }

    static BodyAggregator forUploads(HttpTimeoutHandler timeouts, Router router) {
        return new BodyAggregator(timeouts, MAX_UPLOAD_MEGABYTES << 20, router);
    }

    static BodyAggregator forTheRest(HttpTimeoutHandler timeouts) {
        return new BodyAggregator(timeouts, MAX_BODY_BYTES, null);
    }

    @Override
    protected boolean isStartMessage(HttpObject message) {
        return message instanceof HttpRequest head
                && (uploadRoutes == null || uploadRoutes.isUpload(head));
    }

    @Override
    protected FullHttpMessage beginAggregation(HttpMessage start, ByteBuf content)
            throws Exception {
        if (uploadRoutes != null) {
            timeouts.allowUpload();
        }
        return super.beginAggregation(start, content);
    }

    @Override
    protected @Nullable Object newContinueResponse(
            HttpMessage request, int maxBytes, ChannelPipeline pipeline) {
        // With no answer here, an oversized request goes on to the method below.
        return isContentLengthInvalid(request, maxBytes)
                ? null
                : super.newContinueResponse(request, maxBytes, pipeline);
    }

    @Override
    protected void handleOversizedMessage(ChannelHandlerContext context, HttpMessage request) {
        var refusal = new Refusal(
                "too_large",
                uploadRoutes != null
                        ? "A file can have at most " + MAX_UPLOAD_MEGABYTES + " MB."
                        : "A request body can have at most " + MAX_BODY_BYTES + " bytes.");
        timeouts.refuse(refusal);
    }
}
