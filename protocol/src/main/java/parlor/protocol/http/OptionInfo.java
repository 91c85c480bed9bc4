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
 * @param pack set if it chooses a pack of this kind. The catalog lists the server's packs as its
 *     choices, and a table's host may also give one of their own
 */
public record OptionInfo(
        String name,
        String label,
        String help,
        OptionKind kind,
        Object defaultValue,
        @Nullable List<OptionChoice> choices,
        @Nullable Integer min,
        @Nullable Integer max,
        @Nullable PackKind pack) {}
