package parlor.games.tricks.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** A suit, written as its initial. */
public enum Suit {
    @JsonProperty("C")
    CLUBS,
    @JsonProperty("D")
    DIAMONDS,
    @JsonProperty("H")
    HEARTS,
    @JsonProperty("S")
    SPADES
}
