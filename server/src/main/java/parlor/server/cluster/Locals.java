package parlor.server.cluster;

import parlor.server.messaging.client.LocalClients;
import parlor.server.messaging.room.LocalRooms;
import parlor.server.messaging.user.LocalUsers;

/**
 * What lives in this process.
 *
 * @param onCrash run when another node has been given up, and letters to and from it may be lost
 */
public record Locals(LocalRooms rooms, LocalUsers users, LocalClients clients, Runnable onCrash) {}
