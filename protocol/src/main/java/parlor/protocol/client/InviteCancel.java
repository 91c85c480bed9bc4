package parlor.protocol.client;

import com.fasterxml.jackson.annotation.JsonTypeName;

/** Takes back an invite that has not been answered. */
@JsonTypeName("invite.cancel")
public record InviteCancel(String id, String invite) implements ClientMessage {}
