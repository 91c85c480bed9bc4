package parlor.protocol.http;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a game needs a pack to hold. */
public enum PackKind {
    @JsonProperty("questions")
    QUESTIONS,
    @JsonProperty("pictures")
    PICTURES,
    /** Pictures that have their best captions. */
    @JsonProperty("memes")
    MEMES
}
