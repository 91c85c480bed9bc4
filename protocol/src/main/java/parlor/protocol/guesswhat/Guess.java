package parlor.protocol.guesswhat;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.Move;

/** Answers the round's question. A wrong guess costs an attempt. */
@JsonTypeName("guess")
public record Guess(String text) implements Move {}
