package parlor.games.api;

import static java.util.Objects.requireNonNullElse;

import parlor.protocol.http.OptionChoice;
import parlor.protocol.http.OptionInfo;
import parlor.protocol.http.OptionKind;
import parlor.protocol.http.TableSize;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;

/** What {@link ChecksOptions#seats} means for a game's tables. */
public final class TableSizes {
    private TableSizes() {}

    /** The seats under these options, within the spec's range; empty unless options set them. */
    public static OptionalInt under(Game<?, ?, ?> game, Options options) {
        GameSpec spec = game.spec();
        return game instanceof ChecksOptions checks
                ? checks.seats(options).stream()
                        .map(seats ->
                                Math.max(spec.minPlayers(), Math.min(seats, spec.maxPlayers())))
                        .findFirst()
                : OptionalInt.empty();
    }

    /** The sizes that one option chooses among, smallest first; empty if no option does. */
    public static List<TableSize> of(Game<?, ?, ?> game) {
        return game.spec().options().stream()
                .map(option -> chosenBy(game, option))
                .filter(sizes -> sizes.size() > 1)
                .findFirst()
                .orElse(List.of());
    }

    private static List<TableSize> chosenBy(Game<?, ?, ?> game, OptionInfo option) {
        var bySeats = new TreeMap<Integer, TableSize>();
        for (Object value : valuesOf(option)) {
            Map<String, Object> choice = Map.of(option.name(), value);
            under(game, Options.restored(game.spec(), choice))
                    .ifPresent(seats -> bySeats.putIfAbsent(seats, new TableSize(seats, choice)));
        }
        return List.copyOf(bySeats.values());
    }

    private static List<?> valuesOf(OptionInfo option) {
        return option.kind() == OptionKind.TOGGLE
                ? List.of(false, true)
                : requireNonNullElse(option.choices(), List.<OptionChoice>of()).stream()
                        .map(OptionChoice::value)
                        .toList();
    }
}
