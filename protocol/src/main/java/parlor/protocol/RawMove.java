package parlor.protocol;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializable;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.node.ObjectNode;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A move as the JSON that was sent, which only its game's {@link Codec} can read further. */
public record RawMove(ObjectNode json) implements Move, JsonSerializable {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public RawMove {}

    /** Every text in it but its type, at any depth. */
    public List<String> texts() {
        var texts = new ArrayList<String>();
        json.properties().stream()
                .filter(field -> !field.getKey().equals("type"))
                .forEach(field -> collectTexts(field.getValue(), texts));
        return texts;
    }

    private static void collectTexts(JsonNode node, List<String> texts) {
        if (node.isTextual()) {
            texts.add(node.textValue());
        }
        node.forEach(child -> collectTexts(child, texts));
    }

    /** Empty if the JSON names none. */
    public String type() {
        return json.path("type").asText();
    }

    @Override
    public void serialize(JsonGenerator out, SerializerProvider provider) throws IOException {
        json.serialize(out, provider);
    }

    /** The JSON has its type already. */
    @Override
    public void serializeWithType(
            JsonGenerator out, SerializerProvider provider, TypeSerializer types)
            throws IOException {
        serialize(out, provider);
    }
}
