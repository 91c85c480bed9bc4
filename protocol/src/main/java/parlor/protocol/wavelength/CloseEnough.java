package parlor.protocol.wavelength;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.Move;

/** Says whether two different words should count as the same. */
@JsonTypeName("closeEnough")
public record CloseEnough(boolean agree) implements Move {}
