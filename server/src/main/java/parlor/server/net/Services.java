package parlor.server.net;

import parlor.protocol.Codec;
import parlor.protocol.User;
import parlor.server.messaging.Blocks;
import parlor.server.messaging.MessageHandler;
import parlor.server.messaging.RoomPost;
import parlor.server.messaging.UserPost;
import parlor.server.support.RateLimits;
import parlor.server.support.Timekeeper;
import parlor.server.support.WorkerPool;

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
        RoomPost rooms,
        UserPost users,
        Function<User, Blocks> blocks,
        RateLimits limits,
        Admission admission,
        Timekeeper time) {}
