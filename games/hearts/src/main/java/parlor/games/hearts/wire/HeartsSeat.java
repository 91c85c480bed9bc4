package parlor.games.hearts.wire;

import parlor.games.tricks.wire.Card;

import java.util.List;

/**
 * What everyone knows about a seat in a hand of Hearts.
 *
 * @param passed whether it has passed its three cards
 * @param cards how many it holds
 * @param taken the cards in its tricks that score
 * @param points what those are worth, before any moon
 */
public record HeartsSeat(boolean passed, int tricks, int cards, List<Card> taken, int points) {}
