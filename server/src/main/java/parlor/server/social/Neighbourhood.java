package parlor.server.social;

import parlor.protocol.Codec;
import parlor.server.messaging.ClientPost;
import parlor.server.messaging.RoomPost;
import parlor.server.messaging.UserPost;
import parlor.server.support.Timekeeper;
import parlor.server.support.WorkerPool;

/**
 * What everyone online shares.
 *
 * @param gameTime expires invites
 * @param networkTime times the wait before someone counts as gone
 */
public record Neighbourhood(
        ContactRepository contacts,
        Invites invites,
        UserPost users,
        RoomPost rooms,
        ClientPost clients,
        Codec codec,
        WorkerPool sql,
        Timekeeper gameTime,
        Timekeeper networkTime) {}
