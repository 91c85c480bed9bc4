package parlor.protocol.wavelength;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.Move;

/** Ends the game as a loss for both players, whatever step it carries. */
@JsonTypeName("giveUp")
public record GiveUp() implements Move {}
