package parlor.protocol.wavelength;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.Move;

/** Writes this round's word, which stays hidden until the partner's is in. */
@JsonTypeName("word")
public record Word(String word) implements Move {}
