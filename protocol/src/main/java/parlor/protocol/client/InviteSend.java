package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

/**
 * Invites a friend who is online; the ack has the invite's id. If they have just sent an invite to
 * the same game, this accepts theirs, and the ack has the room too.
 *
 * @param to a user id
 * @param room the code of a table where the sender is seated; absent for a new one
 */
@JsonTypeName("invite.send")
public record InviteSend(
        String id, String to, String game, @Nullable String room) implements ClientMessage {}
