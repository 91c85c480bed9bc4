package parlor.protocol;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.node.ObjectNode;

/**
 * A game's public view, or one of its finished rounds: the game's own fields, beside its id.
 *
 * @param fields a record when it is sent, and a JSON tree when it has been received
 */
public record GameData(String game, @JsonUnwrapped Object fields) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static GameData read(ObjectNode json) {
        return new GameData(json.path("game").asText(), json);
    }
}
