package parlor.protocol.admin;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Who may register. The names are stored. */
public enum Registration {
    @JsonProperty("open")
    OPEN,
    /** Whoever has the invitation link. */
    @JsonProperty("invitation")
    INVITATION,
    @JsonProperty("closed")
    CLOSED
}
