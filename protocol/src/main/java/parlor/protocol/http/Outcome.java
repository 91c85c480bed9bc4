package parlor.protocol.http;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a finished match was for one of its players. */
public enum Outcome {
    @JsonProperty("won")
    WON,
    @JsonProperty("lost")
    LOST,
    /** They played alone. */
    @JsonProperty("solo")
    SOLO,
    /** They left an unrated match, and someone else played their seat to the end. */
    @JsonProperty("left")
    LEFT,
    /** Nobody won, as when the host ends a card game. */
    @JsonProperty("undecided")
    UNDECIDED,
    /** It ended before anything was played, and counts for nothing. */
    @JsonProperty("unplayed")
    UNPLAYED
}
