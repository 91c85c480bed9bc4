package parlor.games.tricks.wire;

import java.util.List;

/**
 * Cards that their holder may not play just now, all for one reason.
 *
 * @param reason a sentence that names the rule
 */
public record BarredCards(List<Card> cards, String reason) {}
