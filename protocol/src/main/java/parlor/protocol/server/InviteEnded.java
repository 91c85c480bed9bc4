package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

/**
 * An invite is over, for both people. A new socket is told again of those that ended lately.
 *
 * @param room where the two now are, if it was accepted
 */
@JsonTypeName("invite.ended")
public record InviteEnded(
        String invite, InviteOutcome outcome, @Nullable String room) implements ServerMessage {}
