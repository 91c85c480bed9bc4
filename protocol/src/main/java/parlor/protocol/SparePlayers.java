package parlor.protocol;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What an event does with those who are too few for a table. */
public enum SparePlayers {
    /** They take turns to sit out, and score their own average. */
    @JsonProperty("sitOut")
    SIT_OUT,
    /** Bots fill one more table. */
    @JsonProperty("bots")
    BOTS
}
