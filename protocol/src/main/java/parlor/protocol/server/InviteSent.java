package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.User;

/** The user's own invite, sent to all of their sockets, and to new ones while it is open. */
@JsonTypeName("invite.sent")
public record InviteSent(String invite, User to, String game, long remainingMillis)
        implements ServerMessage {}
