package parlor.games.wavelength.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What became of a round's two words. */
public enum WavelengthVerdict {
    @JsonProperty("same")
    SAME,
    /** They differed, and both players let them count. */
    @JsonProperty("closeEnough")
    CLOSE_ENOUGH,
    /** A player said that they were not close enough. */
    @JsonProperty("notClose")
    NOT_CLOSE,
    /** The vote ran out of time. */
    @JsonProperty("lapsed")
    LAPSED
}
