package parlor.games.wavelength.wire;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.games.api.NeverStale;
import parlor.protocol.Move;

/** The moves of Wavelength. */
public sealed interface WavelengthMove extends Move {
    /** Says whether two different words should count as the same. */
    @JsonTypeName("closeEnough")
    record CloseEnough(boolean agree) implements WavelengthMove {}

    /** Gives up, so that both players lose. */
    @JsonTypeName("giveUp")
    record GiveUp() implements WavelengthMove, NeverStale {}

    /** Writes this round's word, which stays hidden until the partner's is in. */
    @JsonTypeName("word")
    record Word(String word) implements WavelengthMove {}
}
