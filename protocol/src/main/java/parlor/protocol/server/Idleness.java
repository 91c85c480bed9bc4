package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How far the table has got with a player who is not moving. */
public enum Idleness {
    /** The others may nudge them. */
    @JsonProperty("idle")
    IDLE,
    /** They have a few seconds to answer a nudge. */
    @JsonProperty("nudged")
    NUDGED,
    /** The others may skip them. */
    @JsonProperty("unresponsive")
    UNRESPONSIVE
}
