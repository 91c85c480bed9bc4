package parlor.games.wavelength.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Why a game of Wavelength is over. All but the first are a loss for both players. */
public enum WavelengthEnding {
    @JsonProperty("won")
    WON,
    /** The time to write a word ran out. */
    @JsonProperty("timeUp")
    TIME_UP,
    @JsonProperty("gaveUp")
    GAVE_UP,
    @JsonProperty("left")
    LEFT,
    /** A player ignored a nudge, and the other ended the wait. */
    @JsonProperty("skipped")
    SKIPPED
}
