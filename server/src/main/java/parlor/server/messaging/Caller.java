package parlor.server.messaging;

import parlor.protocol.User;

/**
 * Who sent a message, and where to answer.
 *
 * @param address the client's IP address, or the /64 of an IPv6 one, for rate limits
 * @param tv whether the connection is a TV, which is sent only what is public
 */
public record Caller(
        ConnectionId connection, User user, String address, Blocks blocks, boolean tv) {}
