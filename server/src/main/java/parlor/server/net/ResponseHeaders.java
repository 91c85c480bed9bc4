package parlor.server.net;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.DateFormatter;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;

import java.time.Instant;
import java.util.Date;

/** Sets the headers that RFC 9110 requires on every response, including Netty's own. */
final class ResponseHeaders extends ChannelOutboundHandlerAdapter {
    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        if (message instanceof HttpResponse response) {
            response.headers()
                    .set(HttpHeaderNames.DATE, DateFormatter.format(Date.from(Instant.now())));
            // A cache would take a 304's length for the stored body's. It is removed only here,
            // since Netty's keep-alive handler hangs up after a response that has none.
            if (response.status().equals(HttpResponseStatus.NOT_MODIFIED)) {
                response.headers().remove(HttpHeaderNames.CONTENT_LENGTH);
            }
        }
        context.write(message, promise);
    }
}
