package parlor.server.tables;

import java.time.Duration;
import java.util.List;
import java.util.UUID;

/** What a room that strangers may find asks of the database meanwhile. Every method blocks. */
public interface TableLeases {
    /** How long a room's advert counts for, from when it was written or renewed. */
    Duration LEASE = Duration.ofSeconds(30);

    /** Keeps a room's advert fresh, unless the room has been loaded again since this epoch. */
    void renew(UUID room, long epoch);

    /** The ids of those waiting at this quick table for whom an older one has a seat. */
    List<String> wantedElsewhere(UUID room);
}
