package parlor.protocol.euchre;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.Move;

/** A defender's answer to a loner: alone, or with their partner. */
@JsonTypeName("defend")
public record Defend(boolean alone) implements Move {}
