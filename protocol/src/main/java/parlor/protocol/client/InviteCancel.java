package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.ClientMessage;

/** Takes back an invite that has not been answered. */
@JsonTypeName("invite.cancel")
public record InviteCancel(String id, String invite) implements ClientMessage {}
