package parlor.server.websocket;

import org.jspecify.annotations.Nullable;

import parlor.server.http.Identity;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.client.ConnectionId;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.room.RoomSender;
import parlor.server.messaging.user.UserCommand;
import parlor.server.messaging.user.UserSender;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Tracks the rooms that one connection is in, and tells them and its user when it opens and closes.
 * Use it on the connection's event loop only.
 */
final class RoomSubscriptions {

    private final ConnectionId connection;
    private final Identity identity;
    private final boolean tv;
    private final RoomSender roomSender;
    private final UserSender userSender;
    private final Set<String> rooms = new HashSet<>(2);
    private final Set<String> matches = new HashSet<>(2);
    private List<String> probing = List.of();

    /** Null until the page has first been hidden. */
    private @Nullable Boolean hidden;

    RoomSubscriptions(
            ConnectionId connection,
            Identity identity,
            boolean tv,
            RoomSender roomSender,
            UserSender userSender) {
        this.connection = connection;
        this.identity = identity;
        this.tv = tv;
        this.roomSender = roomSender;
        this.userSender = userSender;
    }

    void announceConnected() {
        tellUser(new UserCommand.Connected(connection, identity.guest()));
    }

    /** For when the user's presence has moved to another node, which knows nothing yet. */
    void announceAgain() {
        announceConnected();
        tellWhetherPlaying();
        if (hidden != null) {
            tellUser(new UserCommand.Hidden(connection, hidden));
        }
    }

    void announceDisconnected() {
        tellUser(new UserCommand.Disconnected(connection));
    }

    void attach(String room) {
        rooms.add(room);
        if (hidden != null) {
            // It may have changed while the join was on its way.
            roomSender.send(room, new RoomCommand.Hidden(connection, hidden));
        }
    }

    void noteHidden(boolean nowHidden) {
        hidden = nowHidden;
        tellUser(new UserCommand.Hidden(connection, nowHidden));
        rooms.forEach(room -> roomSender.send(room, new RoomCommand.Hidden(connection, nowHidden)));
    }

    void detach(String room) {
        rooms.remove(room);
        notePlaying(room, false);
    }

    void leaveRooms(long silenceMillis) {
        var gone = new RoomCommand.Disconnected(connection, silenceMillis);
        rooms.forEach(room -> roomSender.send(room, gone));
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
            probing.forEach(room -> roomSender.send(room, new RoomCommand.Heard(caller)));
            probing = List.of();
        }
    }

    private void tellWhetherPlaying() {
        tellUser(new UserCommand.Playing(connection, !matches.isEmpty()));
    }

    /** A TV does not make its user online, and so is sent none of their friends or invites. */
    private void tellUser(UserCommand command) {
        if (!tv) {
            userSender.send(identity.user().id(), command);
        }
    }
}
