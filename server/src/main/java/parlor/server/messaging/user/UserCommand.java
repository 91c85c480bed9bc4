package parlor.server.messaging.user;

import parlor.protocol.client.ClientMessage.InviteSend;
import parlor.protocol.server.ServerMessage.Presence;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.client.ConnectionId;

/** What can be sent to a user, wherever their connections are. */
public sealed interface UserCommand {
    /** One of the user's connections has opened. */
    record Connected(ConnectionId connection, boolean guest) implements UserCommand {}

    /** Whether this connection has a match open in which the user is seated. */
    record Playing(ConnectionId connection, boolean playing) implements UserCommand {}

    /** The page behind this connection has gone out of sight, or come back. */
    record Hidden(ConnectionId connection, boolean hidden) implements UserCommand {}

    /**
     * Notices or mail wait for this user. Whether they are sent depends on whether the user is
     * looking.
     */
    record NoticesDue() implements UserCommand {}

    /** One of the user's connections has closed. */
    record Disconnected(ConnectionId connection) implements UserCommand {}

    /**
     * The user's contacts, invites or notices have changed in the database. It does not say how, so
     * two of these that overtake each other cannot leave a stale picture.
     */
    record Refresh() implements UserCommand {}

    /** A friend's presence, and whether they want the user's in return. */
    record FriendPresence(Presence presence, boolean wantsReply) implements UserCommand {}

    /** A friend's presence. They want the user's in return, even if the user is offline. */
    record StillThere(Presence presence) implements UserCommand {}

    /** Someone wants to invite this user, which depends on whether the user is online. */
    record InviteOffered(Caller sender, InviteSend message) implements UserCommand {}

    /** The user made this invite, and that connection is to be shown the room if it is accepted. */
    record InviteMade(String invite, Caller sender) implements UserCommand {}

    /** A guest who accepted this user's invite has come to the room, and was let in or was not. */
    record InviteUsed(String invite, String guest, boolean admitted) implements UserCommand {}
}
