package parlor.protocol.http;

import com.fasterxml.jackson.annotation.JsonProperty;

/**
 * Where the word filter applies, besides the tables whose hosts turn it on. The names are stored.
 */
public enum FilterScope {
    @JsonProperty("off")
    OFF,
    /** Leaderboards, profiles, public tables and quick match. */
    @JsonProperty("strangers")
    STRANGERS,
    /** Those, and every private table. */
    @JsonProperty("everywhere")
    EVERYWHERE
}
