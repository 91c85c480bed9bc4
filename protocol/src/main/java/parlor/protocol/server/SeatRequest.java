package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How a spectator's request to play in the match under way stands. */
public enum SeatRequest {
    @JsonProperty("asking")
    ASKING,
    @JsonProperty("declined")
    DECLINED
}
