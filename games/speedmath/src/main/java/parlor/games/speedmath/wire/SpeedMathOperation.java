package parlor.games.speedmath.wire;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a problem does with its two numbers. */
public enum SpeedMathOperation {
    @JsonProperty("addition")
    ADDITION,
    @JsonProperty("subtraction")
    SUBTRACTION,
    @JsonProperty("multiplication")
    MULTIPLICATION,
    @JsonProperty("division")
    DIVISION
}
