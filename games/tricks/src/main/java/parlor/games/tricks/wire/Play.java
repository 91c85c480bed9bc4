package parlor.games.tricks.wire;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.Move;

/** Plays a card to the trick. */
@JsonTypeName("play")
public record Play(Card card) implements Move {}
