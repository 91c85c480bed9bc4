package parlor.protocol.guesswhat;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.Move;

/** The game master counts one of the guesses in their seat's view as right. */
@JsonTypeName("accept")
public record Accept(int seat, String text) implements Move {}
