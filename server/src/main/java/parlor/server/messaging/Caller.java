package parlor.server.messaging;

import parlor.protocol.User;

/**
 * Who sent a message, and where to answer.
 *
 * @param address the client's IP address, or the /64 of an IPv6 one, for rate limits
 */
public record Caller(ConnectionId connection, User user, String address, Blocks blocks) {}
