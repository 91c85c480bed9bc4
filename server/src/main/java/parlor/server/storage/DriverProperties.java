package parlor.server.storage;

import static parlor.server.storage.ParameterNames.refusal;

import org.postgresql.PGProperty;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers the driver's properties and checks their values, many of which it takes on trust. */
final class DriverProperties {
    private final Map<String, String> values = new LinkedHashMap<>();

    /** Adds one under the driver's own name. */
    void put(String name, String value) {
        PGProperty property = PGProperty.forName(name);
        if (property == null) {
            // These are host, port and dbname, which the driver renames by itself.
            values.put(name, value);
        } else {
            put(name, property, value);
        }
    }

    /** Adds one that the URL, and so any refusal, calls {@code name}. */
    void put(String name, PGProperty property, String value) {
        String checked = check(name, property, value);
        String earlier = values.put(property.getName(), checked);
        if (earlier != null && !earlier.equals(checked)) {
            throw refusal(name, "contradicts another parameter that sets " + property.getName());
        }
    }

    Map<String, String> toMap() {
        return values;
    }

    private static String check(String name, PGProperty property, String value) {
        String[] choices = property.getChoices();
        String usual = String.valueOf(property.getDefaultValue());
        if (property == PGProperty.REQUIRE_AUTH && choices != null) {
            return Stream.of(value.split(",", -1))
                    .map(method -> oneOf(name, method.strip(), List.of(choices)))
                    .collect(Collectors.joining(","));
        } else if (property == PGProperty.SSL) {
            return oneOf(name, value.isEmpty() ? "true" : value, List.of("true", "false"));
        } else if (usual.matches("true|false")) {
            return oneOf(name, value, List.of("true", "false"));
        } else if (usual.matches("-?\\d+")) {
            boolean isVersion = property == PGProperty.PROTOCOL_VERSION;
            if (!value.matches(isVersion ? "\\d([.,]\\d)?" : "-?\\d{1,9}")) {
                throw refusal(
                        name, isVersion ? "must be a number" : "must be a number, and a whole one");
            }
        } else if (choices != null) {
            return oneOf(name, value, List.of(choices));
        }
        return value;
    }

    /** The allowed spelling of a value that is given in any case. */
    static String oneOf(String name, String value, List<String> allowed) {
        return allowed.stream()
                .filter(value::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> refusal(name, "can only be " + String.join(" or ", allowed)));
    }
}
