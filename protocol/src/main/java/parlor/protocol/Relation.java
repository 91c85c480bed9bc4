package parlor.protocol;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What one person is to another. */
public enum Relation {
    @JsonProperty("friend")
    FRIEND,
    /** They have asked to be friends. */
    @JsonProperty("incoming")
    INCOMING,
    /** The user has asked them. */
    @JsonProperty("outgoing")
    OUTGOING,
    /** The user has blocked them. */
    @JsonProperty("blocked")
    BLOCKED
}
