package parlor.server.messaging;

import parlor.protocol.User;

/**
 * Who sent a message, and where to answer.
 *
 * @param address the client's IP address, for rate limits
 */
public record Caller(ConnectionId connection, User user, String address, Blocks blocks) {}
