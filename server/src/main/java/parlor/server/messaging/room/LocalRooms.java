package parlor.server.messaging.room;

import parlor.server.messaging.client.ConnectionId;

import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/** The rooms in this process, as a cluster needs them. Never blocks. */
public interface LocalRooms extends RoomSender {
    /**
     * Stops the rooms with these codes and drops their connections, which will rejoin elsewhere.
     * Completes once none of them can claim its journal any more.
     */
    CompletableFuture<Void> evict(Predicate<String> codes);

    /** Tells every room that these connections are gone. */
    void disconnect(Predicate<ConnectionId> connections);
}
