package parlor.protocol.guesswhat;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.Move;

/** The last round's game master accepts no more guesses, which ends the game. */
@JsonTypeName("finish")
public record Finish() implements Move {}
