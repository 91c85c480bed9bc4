package parlor.protocol.advice;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How a move compares with the best. Only the last three are beyond sampling error. */
public enum Grade {
    /** There was no other. */
    @JsonProperty("forced")
    FORCED,
    /** The first of the choices, and no other. */
    @JsonProperty("best")
    BEST,
    /** Level with the best, or too close to tell apart. */
    @JsonProperty("good")
    GOOD,
    @JsonProperty("slip")
    SLIP,
    @JsonProperty("mistake")
    MISTAKE,
    @JsonProperty("blunder")
    BLUNDER
}
