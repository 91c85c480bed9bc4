package parlor.games.api.bots;

import parlor.protocol.Move;

/**
 * A move in a past match, with all that its seat knew just before.
 *
 * @param event the index of the move's first event in the match
 * @param round the hand or round, from 1
 * @param number the move's place among all the moves of that round, from 1
 */
public record Turn(int event, int round, int number, Knowledge knowledge, Move move) {}
