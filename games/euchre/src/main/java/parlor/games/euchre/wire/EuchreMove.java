package parlor.games.euchre.wire;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Suit;
import parlor.protocol.Move;

/** The moves of Euchre, apart from playing a card. */
public sealed interface EuchreMove extends Move {
    /** Names another suit as trump, in the second round of bidding. */
    @JsonTypeName("call")
    record Call(Suit suit, boolean alone) implements EuchreMove {}

    /** A defender's answer to a loner: alone, or with their partner. */
    @JsonTypeName("defend")
    record Defend(boolean alone) implements EuchreMove {}

    /** The dealer's discard after picking up. */
    @JsonTypeName("discard")
    record Discard(Card card) implements EuchreMove {}

    /** Shows a hand with nothing above a ten, for a new deal. */
    @JsonTypeName("farmersHand")
    record FarmersHand() implements EuchreMove {}

    /** Makes the upcard's suit trump, in the first round of bidding. */
    @JsonTypeName("order")
    record Order(boolean alone) implements EuchreMove {}

    /** Declines to make trump. */
    @JsonTypeName("pass")
    record Pass() implements EuchreMove {}
}
