package parlor.games.guesswhat.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a Guess What table is waiting for. */
public enum GuessWhatPhase {
    /** The game master has yet to set a question. */
    @JsonProperty("asking")
    ASKING,
    /** The question is set, and the game master has yet to begin. */
    @JsonProperty("ready")
    READY,
    @JsonProperty("guessing")
    GUESSING,
    /** A pack's answer is on show, and the game goes on by itself. */
    @JsonProperty("revealing")
    REVEALING,
    @JsonProperty("over")
    OVER
}
