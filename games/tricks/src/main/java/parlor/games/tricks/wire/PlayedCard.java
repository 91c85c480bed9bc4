package parlor.games.tricks.wire;

import com.fasterxml.jackson.databind.annotation.JsonSerialize;

import parlor.games.tricks.CardJson;

/** A card on the table, and who played it. */
@JsonSerialize(using = CardJson.class)
public record PlayedCard(int seat, Card card) {}
