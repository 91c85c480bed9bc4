package parlor.server.cluster;

import parlor.server.messaging.LocalClients;
import parlor.server.messaging.LocalRooms;
import parlor.server.messaging.LocalUsers;

/** What lives in this process. */
public record Locals(LocalRooms rooms, LocalUsers users, LocalClients clients) {}
