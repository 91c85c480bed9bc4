package parlor.games.speedmath.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Why a score stays off the leaderboard. */
public enum SpeedMathUnranked {
    /** The player gave up or left, or the room expired. */
    @JsonProperty("unfinished")
    UNFINISHED,
    @JsonProperty("customSettings")
    CUSTOM_SETTINGS,
    /** The clock stood still for a while. */
    @JsonProperty("interrupted")
    INTERRUPTED,
    /** The overall rate was beyond a person. */
    @JsonProperty("tooFast")
    TOO_FAST
}
