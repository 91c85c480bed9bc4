package parlor.protocol.server;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;

/**
 * Someone who is in a room without a seat.
 *
 * @param request absent unless they have asked to play in the match under way
 * @param formerSeat the seat that they had earlier in that match, and the only one they may have
 */
public record Spectator(
        User user,
        boolean online,
        @Nullable SeatRequest request,
        @Nullable Integer formerSeat) {}
