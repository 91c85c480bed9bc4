package parlor.server.websocket;

import io.netty.channel.Channel;

import parlor.protocol.Codec;
import parlor.protocol.server.ServerMessage;
import parlor.server.http.Identity;
import parlor.server.http.Request;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.client.Blocks;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.client.MessageHandler;
import parlor.server.messaging.room.RoomSender;
import parlor.server.messaging.user.UserSender;
import parlor.server.time.TimeSource;

import java.util.List;
import java.util.function.Function;

/**
 * Makes each {@link Connection} and its parts.
 *
 * @param greeting gives the messages that a user's new socket is sent first
 */
public record ConnectionFactory(
        Connections connections,
        MessageHandler messages,
        RoomSender rooms,
        UserSender users,
        RateLimits limits,
        Codec codec,
        TimeSource time,
        Function<String, List<ServerMessage>> greeting,
        WatchRights watchRights) {
    /** It may block. */
    Connection create(
            Channel channel, Identity identity, Request request, String baseUrl, Blocks blocks) {
        WatchedTable watched = request.query("watch")
                .map(id -> new WatchedTable(id, baseUrl, identity.user().id(), watchRights))
                .orElse(null);
        boolean tv = watched != null || request.query("tv").isPresent();
        boolean patches = request.choice("patches", "0", "1").equals("1");
        var caller = new Caller(
                connections.nextId(),
                identity.user(),
                request.peer().network(),
                blocks,
                tv,
                watched != null,
                patches,
                false,
                baseUrl);
        return new Connection(channel, identity, caller, watched, this);
    }

    InboundQueue newInboundQueue(Connection connection) {
        return new InboundQueue(connection, messages, limits, codec, connections.moveMicros());
    }

    RoomSubscriptions newSubscriptions(Caller caller, Identity identity) {
        return new RoomSubscriptions(caller.connection(), identity, caller.tv(), rooms, users);
    }
}
