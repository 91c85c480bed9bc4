package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Why a table has the word filter. */
public enum TableFilter {
    /** Its host has turned it on. */
    @JsonProperty("chosen")
    CHOSEN,
    /** The server has it for every table of this kind. */
    @JsonProperty("required")
    REQUIRED
}
