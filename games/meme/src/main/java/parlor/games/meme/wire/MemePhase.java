package parlor.games.meme.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a Meme Game table is waiting for. */
public enum MemePhase {
    @JsonProperty("choosing")
    CHOOSING,
    /** A round's result is on show, and another round follows. */
    @JsonProperty("revealing")
    REVEALING,
    @JsonProperty("over")
    OVER
}
