package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * One option of a game.
 *
 * @param name its key in {@code options}
 * @param help the rule, in a line
 * @param choices the values allowed for a choice, or suggested for a number
 * @param min the lowest number allowed
 * @param max the highest number allowed
 */
public record OptionInfo(
        String name,
        String label,
        String help,
        OptionKind kind,
        Object defaultValue,
        @Nullable List<OptionChoice> choices,
        @Nullable Integer min,
        @Nullable Integer max) {}
