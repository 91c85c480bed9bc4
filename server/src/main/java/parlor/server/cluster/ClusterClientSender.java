package parlor.server.cluster;

import parlor.protocol.User;
import parlor.server.messaging.client.ClientSender;
import parlor.server.messaging.client.ConnectionId;
import parlor.server.messaging.client.Delivery;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.room.RoomSender;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Delivers to connections on whichever node holds them. */
final class ClusterClientSender implements ClientSender {
    private final long self;
    private final ClientSender local;
    private final LinkRegistry links;
    private final RoomSender rooms;

    ClusterClientSender(long self, ClientSender local, LinkRegistry links, RoomSender rooms) {
        this.self = self;
        this.local = local;
        this.links = links;
        this.rooms = rooms;
    }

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
                theirs.forEach(this::reportGone);
            }
        });
    }

    /** A room may attach a connection whose node has just been removed. */
    private void reportGone(ConnectionId connection, List<Delivery> deliveries) {
        for (Delivery delivery : deliveries) {
            if (delivery instanceof Delivery.Attached attached) {
                rooms.send(attached.roomCode(), new RoomCommand.Disconnected(connection, 0));
            }
        }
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
