package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

/** Answers an invite. Accepting joins the room on this socket, and the ack has its code. */
@JsonTypeName("invite.answer")
public record InviteAnswer(String id, String invite, boolean accept) implements ClientMessage {}
