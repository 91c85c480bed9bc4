package parlor.games.tricks.search;

import parlor.protocol.Move;

import java.util.List;

/**
 * Moves that are bound to do equally well, such as a king and its queen.
 *
 * @param moves the one to advise comes first
 * @param prior its value as judged without search, from any zero that all candidates share
 * @param advisable false for a move that is only to be valued, as it can never be right
 */
public record Candidate(List<Move> moves, double prior, boolean advisable) {}
