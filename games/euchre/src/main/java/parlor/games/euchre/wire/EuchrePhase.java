package parlor.games.euchre.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a Euchre table is waiting for. */
public enum EuchrePhase {
    /** The first round of bidding. */
    @JsonProperty("ordering")
    ORDERING,
    /** The second round, with the upcard turned down. */
    @JsonProperty("calling")
    CALLING,
    @JsonProperty("discarding")
    DISCARDING,
    @JsonProperty("defending")
    DEFENDING,
    @JsonProperty("playing")
    PLAYING,
    @JsonProperty("over")
    OVER
}
