package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Why someone is no longer in a room. */
public enum CloseReason {
    @JsonProperty("left")
    LEFT,
    @JsonProperty("kicked")
    KICKED,
    @JsonProperty("expired")
    EXPIRED
}
