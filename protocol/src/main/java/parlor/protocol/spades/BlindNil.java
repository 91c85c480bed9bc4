package parlor.protocol.spades;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.Move;

/** Bids nil unseen, or declines and looks at the hand. */
@JsonTypeName("blindNil")
public record BlindNil(boolean accept) implements Move {}
