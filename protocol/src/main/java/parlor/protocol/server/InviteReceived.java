package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.User;

/** A friend's invite, sent to all of the recipient's sockets, and to new ones while it is open. */
@JsonTypeName("invite.received")
public record InviteReceived(String invite, User from, String game, long remainingMillis)
        implements ServerMessage {}
