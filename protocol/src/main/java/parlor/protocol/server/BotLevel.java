package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How well a bot plays. */
public enum BotLevel {
    /** Searches sampled deals. */
    @JsonProperty("expert")
    EXPERT,
    /** Follows rules of thumb. */
    @JsonProperty("basic")
    BASIC,
    /** Has a beginner's habits. */
    @JsonProperty("gentle")
    GENTLE
}
