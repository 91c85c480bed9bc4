package parlor.protocol.euchre;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.Move;
import parlor.protocol.cards.Suit;

/** Names another suit as trump, in the second round of bidding. */
@JsonTypeName("call")
public record Call(Suit suit, boolean alone) implements Move {}
