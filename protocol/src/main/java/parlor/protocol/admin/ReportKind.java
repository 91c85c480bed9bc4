package parlor.protocol.admin;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What was reported. The names are stored. */
public enum ReportKind {
    @JsonProperty("person")
    PERSON,
    @JsonProperty("chat")
    CHAT,
    @JsonProperty("caption")
    CAPTION,
    @JsonProperty("picture")
    PICTURE
}
