package parlor.protocol;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How an event seats its people from round to round. */
public enum EventFormat {
    /** New partners each round. */
    @JsonProperty("rotation")
    ROTATION,
    /** Those with like scores meet. */
    @JsonProperty("swiss")
    SWISS,
    /** A bracket of whole games. */
    @JsonProperty("knockout")
    KNOCKOUT
}
