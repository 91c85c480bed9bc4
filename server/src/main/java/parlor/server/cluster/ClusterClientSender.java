package parlor.server.cluster;

import parlor.protocol.User;
import parlor.server.messaging.client.ClientSender;
import parlor.server.messaging.client.ConnectionId;
import parlor.server.messaging.client.Delivery;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Delivers to connections on whichever node holds them. */
record ClusterClientSender(long self, ClientSender local, LinkRegistry links)
        implements ClientSender {
    @Override
    public void deliver(ConnectionId connection, List<Delivery> deliveries) {
        deliverAll(Map.of(connection, deliveries));
    }

    @Override
    public void deliverAll(Map<ConnectionId, List<Delivery>> deliveries) {
        var byNode = new HashMap<Long, Map<ConnectionId, List<Delivery>>>();
        deliveries.forEach((connection, own) -> {
            if (connection.node() == self) {
                local.deliver(connection, own);
            } else {
                byNode.computeIfAbsent(connection.node(), node -> new HashMap<>())
                        .put(connection, own);
            }
        });
        byNode.forEach((node, theirs) -> {
            if (!links.send(node, Envelope.Deliveries.pack(theirs))) {
                // That node is gone. Local delivery tells rooms of connections it cannot find.
                theirs.forEach(local::deliver);
            }
        });
    }

    @Override
    public void signOut(String signInId) {
        local.signOut(signInId);
        links.sendToAll(new Envelope.SignOut(signInId));
    }

    @Override
    public void rename(User user) {
        local.rename(user);
        links.sendToAll(new Envelope.Rename(user));
    }
}
