package parlor.games.guesswhat.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What ended a round of Guess What. */
public enum GuessWhatOutcome {
    @JsonProperty("guessed")
    GUESSED,
    @JsonProperty("timeUp")
    TIME_UP,
    /** Nobody who was still at the table had an attempt left. */
    @JsonProperty("outOfAttempts")
    OUT_OF_ATTEMPTS,
    /** The game ended during the round. */
    @JsonProperty("stopped")
    STOPPED
}
