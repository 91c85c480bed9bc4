package parlor.games.tricks.wire;

import parlor.protocol.Move;

/** A move, and who made it. */
public record SeatMove(int seat, Move move) {}
