package parlor.protocol.server;

import parlor.protocol.User;

/** Someone who is in a room without a seat. */
public record Spectator(User user, boolean online) {}
