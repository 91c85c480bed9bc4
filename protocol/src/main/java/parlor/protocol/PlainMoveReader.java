package parlor.protocol;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;

import org.jspecify.annotations.Nullable;

import parlor.protocol.client.ClientMessage.RoomMove;

import java.io.IOException;

/**
 * Reads the message that is nearly all of a server's input, a well-formed {@code room.move} whose
 * move is flat, in under half the time that data binding takes. Anything else it leaves to that.
 */
final class PlainMoveReader {
    private PlainMoveReader() {}

    /** Null if the message is of any other kind or form. */
    static @Nullable RoomMove read(JsonFactory factory, byte[] json) {
        try (JsonParser parser = factory.createParser(json)) {
            return parser.nextToken() == JsonToken.START_OBJECT ? readMessage(parser) : null;
        } catch (IOException malformed) {
            return null;
        }
    }

    private static @Nullable RoomMove readMessage(JsonParser parser) throws IOException {
        String type = null;
        String id = null;
        String room = null;
        Integer step = null;
        ObjectNode move = null;
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            JsonToken value = parser.nextToken();
            if (value == JsonToken.VALUE_STRING && type == null && name.equals("type")) {
                type = parser.getText();
                if (!type.equals("room.move")) {
                    return null;
                }
            } else if (value == JsonToken.VALUE_STRING && id == null && name.equals("id")) {
                id = TextRule.withoutDirectionMarks(parser.getText());
            } else if (value == JsonToken.VALUE_STRING && room == null && name.equals("room")) {
                room = TextRule.withoutDirectionMarks(parser.getText());
            } else if (value == JsonToken.VALUE_NUMBER_INT && step == null && name.equals("step")) {
                step = parser.getIntValue();
            } else if (value == JsonToken.START_OBJECT && move == null && name.equals("move")) {
                move = readMove(parser);
                if (move == null) {
                    return null;
                }
            } else {
                return null;
            }
        }
        return type == null
                        || id == null
                        || room == null
                        || step == null
                        || move == null
                        || parser.nextToken() != null
                ? null
                : new RoomMove(id, room, step, new RawMove(move));
    }

    private static @Nullable ObjectNode readMove(JsonParser parser) throws IOException {
        ObjectNode move = JsonNodeFactory.instance.objectNode();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            JsonToken value = parser.nextToken();
            if (value == JsonToken.VALUE_STRING) {
                move.put(name, parser.getText());
            } else if (value == JsonToken.VALUE_NUMBER_INT) {
                move.put(name, parser.getIntValue());
            } else {
                return null;
            }
        }
        return move.path("type").isTextual() ? move : null;
    }
}
