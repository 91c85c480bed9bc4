package parlor.protocol.euchre;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.Move;

/** Makes the upcard's suit trump, in the first round of bidding. */
@JsonTypeName("order")
public record Order(boolean alone) implements Move {}
