package parlor.games.captions;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Whether the table waits for a seat. It is stored. */
public enum Presence {
    @JsonProperty("here")
    HERE,
    @JsonProperty("away")
    AWAY,
    @JsonProperty("left")
    LEFT
}
