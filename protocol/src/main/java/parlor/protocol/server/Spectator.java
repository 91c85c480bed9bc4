package parlor.protocol.server;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;

/**
 * Someone who is in a room without a seat.
 *
 * @param request absent unless they have asked to play in the match under way
 */
public record Spectator(User user, boolean online, @Nullable SeatRequest request) {}
