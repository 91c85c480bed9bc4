package parlor.server.cluster;

import parlor.server.messaging.LocalClients;
import parlor.server.messaging.LocalRooms;
import parlor.server.messaging.LocalUsers;

/**
 * What lives in this process.
 *
 * @param onCrash run when another node has been given up, and letters to and from it may be lost
 */
public record Locals(LocalRooms rooms, LocalUsers users, LocalClients clients, Runnable onCrash) {}
