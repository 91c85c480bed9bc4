package parlor.protocol.euchre;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.Move;

/** Shows a hand with nothing above a ten, for a new deal. */
@JsonTypeName("farmersHand")
public record FarmersHand() implements Move {}
