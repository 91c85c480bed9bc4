package parlor.protocol.euchre;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.Move;
import parlor.protocol.cards.Card;

/** The dealer's discard after picking up. */
@JsonTypeName("discard")
public record Discard(Card card) implements Move {}
