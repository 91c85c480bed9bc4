package parlor.protocol;

import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;

import org.jspecify.annotations.Nullable;

import java.io.IOException;
import java.util.ArrayList;

/** Puts Jackson's complaints in the sender's terms: fields and values, never Java classes. */
final class Diagnosis {
    private static final int LONGEST_QUOTE = 40;

    private Diagnosis() {}

    /** Explains why {@code json} could not be read, going by a second, untyped reading. */
    static MalformedException of(ObjectMapper mapper, byte[] json, IOException failure) {
        JsonNode tree;
        try {
            tree = mapper.readTree(json);
        } catch (StreamConstraintsException tooMuch) {
            return malformed(
                    "The JSON is nested more than " + Codec.MAX_DEPTH
                            + " deep, or has an overlong number or name.",
                    null);
        } catch (IOException notJson) {
            return malformed("That is not valid JSON.", null);
        }
        if (!tree.isObject()) {
            return malformed("Expected one JSON object.", null);
        }
        String given = tree.path("id").textValue();
        String id = given != null && Codec.isValidId(given) ? given : null;
        if (!(failure instanceof JsonMappingException mapping)) {
            return malformed("A number is out of range.", id);
        }
        var path = new ArrayList<String>();
        JsonNode value = tree;
        for (var step : mapping.getPath()) {
            if (step.getFieldName() != null) {
                path.add(step.getFieldName());
                value = value.path(step.getFieldName());
            }
        }
        if (failure instanceof InvalidTypeIdException && value.isObject()) {
            path.add("type");
            return ofType(String.join(".", path), value.path("type"), id);
        }
        return ofValue(String.join(".", path), value, expectation(failure), id);
    }

    /** Explains a {@code type} that names nothing known. */
    static MalformedException ofType(String path, JsonNode type, @Nullable String id) {
        return type.isTextual()
                ? new MalformedException(
                        "unknown_type", "Unknown " + path + " " + quote(type) + ".", id)
                : ofValue(path, type, "", id);
    }

    private static MalformedException ofValue(
            String path, JsonNode value, String expectation, @Nullable String id) {
        String field = "\"" + path + "\"";
        if (value.isMissingNode() || value.isNull()) {
            return malformed("The field " + field + " is missing.", id);
        }
        return malformed(
                "The field " + field + " cannot be " + quote(value) + expectation + ".", id);
    }

    private static String expectation(IOException failure) {
        Class<?> wanted = failure instanceof MismatchedInputException mismatch
                ? mismatch.getTargetType()
                : null;
        if (wanted == int.class || wanted == Integer.class) {
            return ": it must be a whole number";
        }
        if (wanted == boolean.class || wanted == Boolean.class) {
            return ": it must be true or false";
        }
        return wanted == String.class ? ": it must be a string" : "";
    }

    private static String quote(JsonNode value) {
        String text = value.toString();
        return text.codePointCount(0, text.length()) <= LONGEST_QUOTE
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "…";
    }

    private static MalformedException malformed(String message, @Nullable String id) {
        return new MalformedException("malformed", message, id);
    }
}
