package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How an invite ended. */
public enum InviteOutcome {
    @JsonProperty("accepted")
    ACCEPTED,
    @JsonProperty("declined")
    DECLINED,
    @JsonProperty("cancelled")
    CANCELLED,
    @JsonProperty("expired")
    EXPIRED
}
