package parlor.games.api;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.protocol.TextRule;
import parlor.protocol.http.OptionChoice;
import parlor.protocol.http.OptionInfo;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A value for every option of one game, each checked against the game's {@link OptionInfo}.
 *
 * @param values booleans, integers and strings by option name, in the game's order
 */
public record Options(Map<String, Object> values) {
    private static final int MAX_TEXT_LENGTH = 4000;
    private static final Map<String, Boolean> TOGGLE_WORDS = Map.of(
            "true", true, "on", true, "yes", true, "false", false, "off", false, "no", false);

    /**
     * The game's defaults, with the given values in their place. A null value means the default.
     *
     * @throws BadOptionException naming the option, if it is unknown or its value is not allowed
     */
    public static Options of(GameSpec game, Map<String, ?> given) {
        var values = new LinkedHashMap<String, Object>();
        game.options().forEach(option -> values.put(option.name(), option.defaultValue()));
        given.forEach((name, value) -> {
            OptionInfo option = find(game, name);
            values.put(option.name(), value == null ? option.defaultValue() : read(option, value));
        });
        return new Options(Collections.unmodifiableMap(values));
    }

    /** Stored values, which are not judged again, with defaults for options added since. */
    public static Options restored(GameSpec game, Map<String, Object> stored) {
        var values = new LinkedHashMap<>(of(game, Map.of()).values());
        values.putAll(stored);
        return new Options(Collections.unmodifiableMap(values));
    }

    public boolean isOn(OptionInfo option) {
        return (Boolean) valueOf(option);
    }

    public int number(OptionInfo option) {
        return (Integer) valueOf(option);
    }

    public String word(OptionInfo option) {
        return (String) valueOf(option);
    }

    /** The chosen categories; none stands for all. */
    public List<String> words(OptionInfo option) {
        return Stream.of(word(option).split("\\|", -1))
                .map(String::strip)
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private Object valueOf(OptionInfo option) {
        return requireNonNull(values.get(option.name()), option.name());
    }

    private static OptionInfo find(GameSpec game, String name) {
        return game.options().stream()
                .filter(option -> option.name().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() ->
                        new BadOptionException("%s has no option \"%s\". Its options are %s."
                                .formatted(
                                        game.name(),
                                        name,
                                        game.options().stream()
                                                .map(OptionInfo::name)
                                                .collect(Collectors.joining(", ")))));
    }

    private static Object read(OptionInfo option, Object value) {
        String text = value.toString().strip().toLowerCase(Locale.ROOT);
        Object read = switch (option.kind()) {
            case TOGGLE -> TOGGLE_WORDS.get(text);
            // Which packs there are is for the server to say.
            case CHOICE ->
                option.pack() == null
                        ? choose(option, text)
                        : requireNonNullElse(choose(option, text), line(value));
            case CATEGORIES ->
                value instanceof Collection<?> names
                        ? line(names.stream().map(String::valueOf).collect(Collectors.joining("|")))
                        : line(value);
            case NUMBER -> numberInRange(option, text);
        };
        if (read == null) {
            throw new BadOptionException("The option \"%s\" must be %s, not %s."
                    .formatted(option.name(), allowed(option), value));
        }
        return read;
    }

    private static String line(Object value) {
        String line = value.toString().strip();
        if (!line.isEmpty()) {
            TextRule.fault("An option's value", line, MAX_TEXT_LENGTH).ifPresent(fault -> {
                throw new BadOptionException(fault);
            });
        }
        return line;
    }

    private static @Nullable Object choose(OptionInfo option, String text) {
        return requireNonNull(option.choices()).stream()
                .filter(choice -> text.equalsIgnoreCase(choice.value().toString())
                        || text.equalsIgnoreCase(choice.label()))
                .map(OptionChoice::value)
                .findFirst()
                .orElse(null);
    }

    private static @Nullable Integer numberInRange(OptionInfo option, String text) {
        if (!text.matches("-?\\d{1,9}")) {
            return null;
        }
        int number = Integer.parseInt(text);
        return number >= requireNonNull(option.min()) && number <= requireNonNull(option.max())
                ? number
                : null;
    }

    private static String allowed(OptionInfo option) {
        return switch (option.kind()) {
            case TOGGLE -> "true or false";
            case CATEGORIES -> "the names of categories";
            case NUMBER -> "a whole number from " + option.min() + " to " + option.max();
            case CHOICE ->
                requireNonNull(option.choices()).stream()
                        .map(choice -> choice.value().toString())
                        .collect(Collectors.joining(", ", "one of ", ""));
        };
    }
}
