package parlor.server.net;

import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpHeadersFactory;
import io.netty.handler.codec.http.TooLongHttpHeaderException;

/**
 * Bounds the number of a request's headers, since a tiny one takes twenty times its size to hold.
 */
final class BoundedHeaders implements HttpHeadersFactory {
    private static final int MAX_HEADERS = 100;

    @Override
    public HttpHeaders newHeaders() {
        return new DefaultHttpHeaders() {
            @Override
            public HttpHeaders add(CharSequence name, Object value) {
                if (size() >= MAX_HEADERS) {
                    throw new TooLongHttpHeaderException("Too many headers");
                }
                return super.add(name, value);
            }
        };
    }

    @Override
    public HttpHeaders newEmptyHeaders() {
        return newHeaders();
    }
}
