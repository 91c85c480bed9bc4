package parlor.server;

import io.micrometer.core.instrument.MeterRegistry;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Codec;
import parlor.server.accounts.Revocations;
import parlor.server.cluster.LocalEndpoints;
import parlor.server.cluster.Node;
import parlor.server.errors.Refusal;
import parlor.server.http.Response;
import parlor.server.messaging.client.ClientSender;
import parlor.server.messaging.client.Replies;
import parlor.server.messaging.room.RoomSender;
import parlor.server.messaging.user.UserSender;
import parlor.server.net.Listener;
import parlor.server.rooms.RoomDirectory;
import parlor.server.social.UserDirectory;
import parlor.server.time.TimeSource;
import parlor.server.websocket.Connections;

import java.util.List;
import java.util.Map;

/**
 * This process's rooms, users and connections, and the senders that reach those of the whole
 * cluster.
 *
 * @param node null for a single server, whose senders are its own directories
 */
record Messaging(
        @Nullable Node node,
        RoomDirectory localRooms,
        UserDirectory localUsers,
        Connections connections,
        RoomSender rooms,
        UserSender users,
        ClientSender clients) {
    static Messaging start(
            @Nullable Node node, Listener listener, TimeSource networkTime, MeterRegistry meters) {
        var localRooms = new RoomDirectory(listener::nextLoop);
        var localUsers = new UserDirectory(listener.nextLoop(), networkTime);
        RoomSender rooms = node == null ? localRooms : node.rooms();
        var connections = new Connections(node == null ? 0 : node.id(), rooms);
        localRooms.report(meters);
        connections.report(meters);
        return new Messaging(
                node,
                localRooms,
                localUsers,
                connections,
                rooms,
                node == null ? localUsers : node.users(),
                node == null ? connections : node.clients(connections));
    }

    Replies replies() {
        return new Replies(clients, new Codec());
    }

    /** Joins the cluster, if there is one, and says whether this server is alone. */
    boolean join(Revocations revocations, Housekeeping housekeeping) {
        if (node == null) {
            return true;
        }
        // A node that thaws may act for a moment after it has been given up, so this also runs by
        // the minute.
        housekeeping.everyMinute(List.of(revocations::closeEndedSignIns), () -> true);
        // News that is lost with another node is read from the database instead.
        return node.join(new LocalEndpoints(localRooms, localUsers, connections, () -> {
            housekeeping.runNow(revocations::closeEndedSignIns);
            housekeeping.runNow(revocations::repeatBans);
            localUsers.refreshAll();
        }));
    }

    /** In a cluster, true of one node at a time. */
    boolean isHousekeeper() {
        return node == null || node.isHousekeeper();
    }

    Response health() {
        if (!localRooms.isDatabaseAvailable()) {
            throw Refusal.unavailable();
        } else if (node == null) {
            return Response.json(Map.of("status", "ok"));
        } else if (!node.isServing()) {
            throw new Refusal(
                    "unavailable", "This node is leaving the cluster, or is cut off from it.");
        }
        return Response.json(Map.of("status", "ok", "cluster", node.status()));
    }
}
