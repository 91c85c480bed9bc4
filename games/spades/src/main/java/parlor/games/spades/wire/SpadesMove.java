package parlor.games.spades.wire;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.Move;

/** The moves of Spades, apart from playing a card. */
public sealed interface SpadesMove extends Move {
    /** Bids this many tricks; 0 is nil. */
    @JsonTypeName("bid")
    record Bid(int tricks) implements SpadesMove {}

    /** Bids nil unseen, or declines and looks at the hand. */
    @JsonTypeName("blindNil")
    record BlindNil(boolean accept) implements SpadesMove {}
}
