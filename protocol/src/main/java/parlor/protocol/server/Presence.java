package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonTypeName;

/**
 * A friend came or went, or began or ended a game. A new socket is told of those online.
 *
 * @param user a user id
 * @param playing whether they are seated in a match that they have open
 */
@JsonTypeName("presence")
public record Presence(String user, boolean online, boolean playing) implements ServerMessage {}
