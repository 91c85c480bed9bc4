package parlor.protocol;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * What one seat alone is sent: the room's fields, and the game's own beside them.
 *
 * @param kind the game's id, or a name that games with the same fields share
 * @param step rises with each of this seat's moves and lapsed questions; a move repeats it
 * @param asked whether the game waits for this seat; absent where there is {@code legal}
 * @param fields a record when it is sent, and a JSON tree when it has been received
 * @param legal in a game that lists them, the moves allowed now, ready to send back
 */
public record SeatView(
        String kind,
        int seat,
        int step,
        @Nullable Boolean asked,
        @JsonUnwrapped Object fields,
        @Nullable List<Move> legal) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static SeatView read(ObjectNode json) {
        JsonNode legal = json.get("legal");
        return new SeatView(
                json.path("kind").asText(),
                json.path("seat").asInt(),
                json.path("step").asInt(),
                json.has("asked") ? json.path("asked").asBoolean() : null,
                json,
                legal == null
                        ? null
                        : legal.valueStream()
                                .<Move>map(move -> new RawMove((ObjectNode) move))
                                .toList());
    }
}
