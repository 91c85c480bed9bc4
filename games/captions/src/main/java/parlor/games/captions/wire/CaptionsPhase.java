package parlor.games.captions.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a Caption Contest table is waiting for. */
public enum CaptionsPhase {
    @JsonProperty("writing")
    WRITING,
    @JsonProperty("voting")
    VOTING,
    @JsonProperty("revealing")
    REVEALING,
    @JsonProperty("over")
    OVER
}
