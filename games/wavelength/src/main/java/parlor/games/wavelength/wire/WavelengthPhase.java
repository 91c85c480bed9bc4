package parlor.games.wavelength.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a Wavelength table is waiting for. */
public enum WavelengthPhase {
    @JsonProperty("writing")
    WRITING,
    @JsonProperty("voting")
    VOTING,
    @JsonProperty("over")
    OVER
}
