package parlor.server.messaging.client;

import parlor.protocol.User;

import java.util.List;
import java.util.Map;

/** Carries deliveries to connections, in the order sent. Never blocks. */
public interface ClientSender {
    /** Sends these together, in one write to the socket. */
    void deliver(ConnectionId connection, List<Delivery> deliveries);

    /** The same for several connections. What they share crosses to another node only once. */
    default void deliverAll(Map<ConnectionId, List<Delivery>> deliveries) {
        deliveries.forEach(this::deliver);
    }

    /** Closes every connection that was opened with this sign-in. */
    void signOut(String signInId);

    /** Has every connection of this user speak under this name and avatar, and tells its client. */
    void rename(User user);

    default void send(ConnectionId connection, byte[] json) {
        deliver(connection, List.of(new Delivery.Frame(json)));
    }

    default void drop(ConnectionId connection) {
        deliver(connection, List.of(new Delivery.Drop()));
    }
}
