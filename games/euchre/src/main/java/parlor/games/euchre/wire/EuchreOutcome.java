package parlor.games.euchre.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How a hand of Euchre ended. */
public enum EuchreOutcome {
    /** The makers took three or four tricks. */
    @JsonProperty("made")
    MADE,
    /** The makers took all five. */
    @JsonProperty("march")
    MARCH,
    @JsonProperty("euchred")
    EUCHRED,
    @JsonProperty("passedOut")
    PASSED_OUT,
    @JsonProperty("farmersHand")
    FARMERS_HAND
}
