package parlor.protocol.admin;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How people come to a table. */
public enum TableKind {
    @JsonProperty("private")
    PRIVATE,
    @JsonProperty("public")
    PUBLIC,
    @JsonProperty("quick")
    QUICK,
    /** An event itself, which has nothing to watch. */
    @JsonProperty("event")
    EVENT,
    @JsonProperty("eventTable")
    EVENT_TABLE
}
