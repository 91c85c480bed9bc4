package parlor.protocol;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What can be said with one tap. */
public enum Reaction {
    @JsonProperty("approval")
    APPROVAL,
    @JsonProperty("applause")
    APPLAUSE,
    @JsonProperty("laughter")
    LAUGHTER,
    @JsonProperty("surprise")
    SURPRISE,
    @JsonProperty("dismay")
    DISMAY,
    @JsonProperty("love")
    LOVE
}
