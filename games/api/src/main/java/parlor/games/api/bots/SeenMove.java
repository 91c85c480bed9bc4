package parlor.games.api.bots;

import parlor.protocol.Move;

/** A move that a seat saw being made. */
public record SeenMove(int seat, Move move) {}
