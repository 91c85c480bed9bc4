package parlor.protocol.http;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How a match came out between the user and a friend. */
public enum FriendOutcome {
    @JsonProperty("bothWon")
    BOTH_WON,
    @JsonProperty("bothLost")
    BOTH_LOST,
    @JsonProperty("youBeatThem")
    YOU_BEAT_THEM,
    @JsonProperty("theyBeatYou")
    THEY_BEAT_YOU,
    /** Nobody won, or one of them left without a result or took over the other's seat. */
    @JsonProperty("undecided")
    UNDECIDED
}
