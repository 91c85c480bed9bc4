package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Why someone is no longer in a room. */
public enum CloseReason {
    @JsonProperty("left")
    LEFT,
    @JsonProperty("kicked")
    KICKED,
    @JsonProperty("expired")
    EXPIRED,
    /** A quick table would wait no longer for the user's device, or a daily one for their moves. */
    @JsonProperty("away")
    AWAY,
    /** Another quick table suits the user better, and a new {@code quick.join} leads to it. */
    @JsonProperty("regrouped")
    REGROUPED,
    /** Only to a bot account: the table has lost its host, and has no person to take over. */
    @JsonProperty("deserted")
    DESERTED,
    /** An administrator has closed the table. */
    @JsonProperty("closed")
    CLOSED,
    /** The table has become an event, which {@code event.join} enters by the same code. */
    @JsonProperty("event")
    EVENT
}
