package parlor.server.net;

import parlor.protocol.Codec;
import parlor.protocol.User;
import parlor.server.concurrent.WorkerPool;
import parlor.server.http.Addresses;
import parlor.server.http.Authenticator;
import parlor.server.http.OriginPolicy;
import parlor.server.http.Router;
import parlor.server.http.TrustedProxies;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.client.Blocks;
import parlor.server.messaging.client.MessageHandler;
import parlor.server.messaging.room.RoomSender;
import parlor.server.messaging.user.UserSender;
import parlor.server.time.TimeSource;
import parlor.server.websocket.Connections;

import java.util.function.Function;

/**
 * What every connection's handlers share.
 *
 * @param sql where sign-ins are looked up
 * @param blocks looks up a user's blocks, on the SQL pool
 * @param time paces heartbeats
 */
public record Services(
        Codec codec,
        Router router,
        TrustedProxies proxies,
        OriginPolicy origins,
        Addresses addresses,
        Authenticator authenticator,
        WorkerPool sql,
        Connections connections,
        MessageHandler messages,
        RoomSender rooms,
        UserSender users,
        Function<User, Blocks> blocks,
        RateLimits limits,
        Admission admission,
        TimeSource time) {}
