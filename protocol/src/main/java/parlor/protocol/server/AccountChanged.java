package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.User;

/** The user's own name or avatar has changed, perhaps on another device. */
@JsonTypeName("account.changed")
public record AccountChanged(User user) implements ServerMessage {}
