package parlor.protocol.euchre;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.Move;

/** Declines to make trump. */
@JsonTypeName("pass")
public record Pass() implements Move {}
