package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What keeps a match from being rated. The first of these that holds is given. */
public enum UnratedReason {
    /** The table is a daily one. */
    @JsonProperty("daily")
    DAILY,
    /** The house rules make the game too short. */
    @JsonProperty("rules")
    RULES,
    /** Not every seat has a person. */
    @JsonProperty("seats")
    SEATS,
    @JsonProperty("offline")
    OFFLINE,
    @JsonProperty("guests")
    GUESTS,
    /** These people have had all the rated games together that one day allows. */
    @JsonProperty("repeats")
    REPEATS
}
