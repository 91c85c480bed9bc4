package parlor.protocol.spades;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.Move;

/** Bids this many tricks; 0 is nil. */
@JsonTypeName("bid")
public record Bid(int tricks) implements Move {}
