package parlor.protocol.patch;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** What a client does with a {@code room.patch}. */
public final class Patches {
    private Patches() {}

    /**
     * Changes a {@code room.view} into the one that follows it.
     *
     * @throws IllegalArgumentException if the patch was made for another view
     */
    public static void apply(JsonNode patch, ObjectNode view) {
        if (patch.path("seq").asInt() != view.path("seq").asInt() + 1) {
            throw new IllegalArgumentException(
                    "patch " + patch.path("seq") + " followed view " + view.path("seq"));
        }
        view.set("seq", patch.get("seq"));
        for (JsonNode operation : patch.path("ops")) {
            JsonPointer path = JsonPointer.compile(operation.path("path").asText());
            if (!change(
                    view.at(path.head()),
                    path.last(),
                    operation.path("op").asText(),
                    operation.get("value"))) {
                throw new IllegalArgumentException(
                        "patch " + patch.path("seq") + " does not fit at " + path);
            }
        }
    }

    private static boolean change(
            JsonNode parent, JsonPointer last, String operation, JsonNode value) {
        if (parent instanceof ArrayNode list) {
            return operation.equals("remove") && list.remove(last.getMatchingIndex()) != null;
        }
        String name = last.getMatchingProperty();
        return parent instanceof ObjectNode object
                && switch (operation) {
                    case "add" -> object.replace(name, value) == null;
                    case "replace" -> object.replace(name, value) != null;
                    case "remove" -> object.remove(name) != null;
                    default -> false;
                };
    }
}
