package parlor.games.hearts.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a Hearts table is waiting for. */
public enum HeartsPhase {
    @JsonProperty("passing")
    PASSING,
    @JsonProperty("playing")
    PLAYING,
    @JsonProperty("over")
    OVER
}
