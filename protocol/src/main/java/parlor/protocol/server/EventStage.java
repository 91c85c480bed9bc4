package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What an event is doing. */
public enum EventStage {
    @JsonProperty("gathering")
    GATHERING,
    @JsonProperty("playing")
    PLAYING,
    /** The round ends after the hand in play. */
    @JsonProperty("lastHand")
    LAST_HAND,
    /** The whole event ends after the hand in play. */
    @JsonProperty("finishing")
    FINISHING,
    /** It shows the standings between two rounds. */
    @JsonProperty("between")
    BETWEEN,
    @JsonProperty("over")
    OVER
}
