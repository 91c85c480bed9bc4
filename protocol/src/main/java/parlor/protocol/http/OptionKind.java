package parlor.protocol.http;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What sort of value an option takes. */
public enum OptionKind {
    /** True or false. */
    @JsonProperty("toggle")
    TOGGLE,
    /** One of a few numbers or words. */
    @JsonProperty("choice")
    CHOICE,
    /** A whole number in a range. */
    @JsonProperty("number")
    NUMBER,
    /** Some categories of the chosen pack, with {@code |} between them; empty for all. */
    @JsonProperty("categories")
    CATEGORIES
}
