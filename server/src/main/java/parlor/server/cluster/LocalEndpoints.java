package parlor.server.cluster;

import parlor.server.messaging.client.LocalClients;
import parlor.server.messaging.room.LocalRooms;
import parlor.server.messaging.user.LocalUsers;

/**
 * The rooms, users and connections of this process, to which the cluster delivers.
 *
 * @param onCrash run when another node has been downed, and messages to and from it may be lost
 */
public record LocalEndpoints(
        LocalRooms rooms, LocalUsers users, LocalClients clients, Runnable onCrash) {}
