package parlor.server.websocket;

import parlor.server.http.Identity;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.client.ConnectionId;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.user.UserCommand;
import parlor.server.net.Services;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The rooms that one connection is in, and what they and its user are told of it. For the
 * connection's event loop alone.
 */
final class RoomSubscriptions {
    private final Services services;
    private final ConnectionId connection;
    private final Identity identity;
    private final boolean tv;
    private final Set<String> rooms = new HashSet<>(2);
    private final Set<String> matches = new HashSet<>(2);
    private List<String> probing = List.of();

    RoomSubscriptions(Services services, ConnectionId connection, Identity identity, boolean tv) {
        this.services = services;
        this.connection = connection;
        this.identity = identity;
        this.tv = tv;
    }

    void arrive() {
        tellUser(new UserCommand.Connected(connection, identity.guest()));
    }

    /** For when the user's presence has moved to another node, which knows nothing yet. */
    void arriveAgain() {
        arrive();
        tellWhetherPlaying();
    }

    void depart() {
        tellUser(new UserCommand.Disconnected(connection));
    }

    void attach(String room) {
        rooms.add(room);
    }

    void detach(String room) {
        rooms.remove(room);
        notePlaying(room, false);
    }

    void leaveRooms(long silenceMillis) {
        var gone = new RoomCommand.Disconnected(connection, silenceMillis);
        rooms.forEach(room -> services.rooms().send(room, gone));
        rooms.clear();
    }

    List<String> roomsAmong(Predicate<String> codes) {
        return rooms.stream().filter(codes).toList();
    }

    void notePlaying(String room, boolean playing) {
        if (playing ? matches.add(room) : matches.remove(room)) {
            tellWhetherPlaying();
        }
    }

    /** This room wants to know when the client is next heard from. */
    void noteProbe(String room) {
        probing = Stream.concat(probing.stream(), Stream.of(room)).distinct().toList();
    }

    void answerProbes(Caller caller) {
        if (!probing.isEmpty()) {
            probing.forEach(room -> services.rooms().send(room, new RoomCommand.Heard(caller)));
            probing = List.of();
        }
    }

    private void tellWhetherPlaying() {
        tellUser(new UserCommand.Playing(connection, !matches.isEmpty()));
    }

    /** A TV is not its user's presence, and so is sent none of their friends or invites. */
    private void tellUser(UserCommand command) {
        if (!tv) {
            services.users().send(identity.user().id(), command);
        }
    }
}
