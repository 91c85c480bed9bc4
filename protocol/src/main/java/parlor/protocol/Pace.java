package parlor.protocol;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How long a table's players have for a move. */
public enum Pace {
    /** Everyone is there at once. */
    @JsonProperty("live")
    LIVE,
    /** Each move may take hours, and nobody need be connected. */
    @JsonProperty("daily")
    DAILY
}
