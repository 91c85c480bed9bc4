package parlor.server.net;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPipeline;
import io.netty.handler.codec.http.HttpMessage;
import io.netty.handler.codec.http.HttpObjectAggregator;

import org.jspecify.annotations.Nullable;

import parlor.server.errors.Refusal;

/** Gathers a request's body, and refuses an oversized one in JSON like every other error. */
final class BodyAggregator extends HttpObjectAggregator {
    static final int MAX_BODY_BYTES = 16 * 1024;

    /** Each piece keeps the whole buffer that it was read into, until the pieces are joined. */
    private static final int MAX_PIECES = 4;

    private final HttpTimeoutHandler timeouts;

    BodyAggregator(HttpTimeoutHandler timeouts) {
        super(MAX_BODY_BYTES);
        setMaxCumulationBufferComponents(MAX_PIECES);
        this.timeouts = timeouts;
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
                "too_large", "A request body can have at most " + MAX_BODY_BYTES + " bytes.");
        timeouts.refuse(refusal);
    }
}
