package parlor.protocol.cards;

/** A card on the table, and who played it. */
public record PlayedCard(int seat, Card card) {}
