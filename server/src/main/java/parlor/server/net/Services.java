package parlor.server.net;

import parlor.protocol.Codec;
import parlor.server.messaging.MessageHandler;
import parlor.server.messaging.RoomPost;
import parlor.server.support.RateLimits;
import parlor.server.support.Timekeeper;
import parlor.server.support.WorkerPool;

/**
 * What every connection's handlers share.
 *
 * @param sql where sign-ins are looked up
 * @param time paces heartbeats
 */
public record Services(
        Codec codec,
        Router router,
        TrustedProxies proxies,
        OriginPolicy origins,
        Authenticator authenticator,
        WorkerPool sql,
        Connections connections,
        MessageHandler messages,
        RoomPost rooms,
        RateLimits limits,
        Timekeeper time) {}
