package parlor.games.meme.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Whether a round waits for a player. */
public enum MemePresence {
    @JsonProperty("here")
    HERE,
    /** Offline for so long that rounds end without them, until they return. */
    @JsonProperty("away")
    AWAY,
    @JsonProperty("left")
    LEFT
}
