package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Where a room is in its round of matches. */
public enum RoomStatus {
    @JsonProperty("lobby")
    LOBBY,
    @JsonProperty("playing")
    PLAYING,
    @JsonProperty("finished")
    FINISHED
}
