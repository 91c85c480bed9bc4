package parlor.server.social;

import parlor.protocol.Codec;
import parlor.server.concurrent.WorkerPool;
import parlor.server.messaging.client.ClientSender;
import parlor.server.messaging.room.RoomSender;
import parlor.server.messaging.user.UserSender;
import parlor.server.time.TimeSource;

/**
 * What everyone online shares.
 *
 * @param gameTime expires invites
 * @param networkTime times the wait before someone counts as gone
 */
public record Neighbourhood(
        ContactRepository contacts,
        Invites invites,
        UserSender users,
        RoomSender rooms,
        ClientSender clients,
        Codec codec,
        WorkerPool sql,
        TimeSource gameTime,
        TimeSource networkTime) {}
