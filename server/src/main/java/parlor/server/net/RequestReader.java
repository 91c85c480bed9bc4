package parlor.server.net;

import io.netty.channel.Channel;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpMethod;

import parlor.protocol.Codec;
import parlor.server.http.Authenticator;
import parlor.server.http.OriginPolicy;
import parlor.server.http.Request;
import parlor.server.http.TrustedProxies;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.websocket.WebSocketUpgrader;

import java.net.InetAddress;
import java.net.InetSocketAddress;

/** Turns Netty's request into a {@link Request}, and applies the checks that all routes share. */
public record RequestReader(
        TrustedProxies proxies,
        OriginPolicy origins,
        Authenticator authenticator,
        RateLimits limits,
        Codec codec) {
    /** Refuses a request that is malformed, over the rate limit, or acts for another site. */
    Request read(Channel channel, FullHttpRequest raw) {
        InetAddress remote = ((InetSocketAddress) channel.remoteAddress()).getAddress();
        var request =
                new Request(raw, proxies.peer(remote, raw.headers()), codec, authenticator::known);
        limits.spend(Rate.REQUESTS, request.peer().network());
        boolean onlyReads =
                raw.method().equals(HttpMethod.GET) || raw.method().equals(HttpMethod.HEAD);
        if (!onlyReads || WebSocketUpgrader.takes(request)) {
            origins.check(request);
        }
        return request;
    }
}
