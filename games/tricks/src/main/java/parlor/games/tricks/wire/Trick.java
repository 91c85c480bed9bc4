package parlor.games.tricks.wire;

import java.util.List;

/** A finished trick, with its cards in the order played. */
public record Trick(List<PlayedCard> cards, int winner) {}
