package parlor.games.spades.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a Spades table is waiting for. */
public enum SpadesPhase {
    @JsonProperty("blindNil")
    BLIND_NIL,
    @JsonProperty("bidding")
    BIDDING,
    @JsonProperty("playing")
    PLAYING,
    @JsonProperty("over")
    OVER
}
