package parlor.games.api;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.TextRule;
import parlor.protocol.http.Measure;

import java.lang.reflect.RecordComponent;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the mistakes in a {@link GameSpec} that would otherwise show only in play, or in stored
 * matches.
 */
public final class SpecCheck {
    private SpecCheck() {}

    /** A sentence on the first mistake, if there is one. */
    public static Optional<String> fault(GameSpec spec) {
        return GameSpec.idFault(spec.id())
                .or(() -> TextRule.fault("A game's name", spec.name(), 40))
                .or(() -> seatsFault(spec))
                .or(() -> spec.hasPartners() && (spec.minPlayers() != 4 || spec.maxPlayers() != 4)
                        ? Optional.of("A game with partners has four players.")
                        : Optional.empty())
                .or(() -> spec.maxPlayers() == 1 && spec.measure() == Measure.RATING
                        ? Optional.of(
                                "A game for one cannot be rated. Say what it is ranked by, with rankedBy(...).")
                        : Optional.empty())
                .or(() -> kindsFault("move", spec.moveKinds()))
                .or(() -> kindsFault("event", spec.eventKinds()))
                .or(() -> optionsFault(spec));
    }

    private static Optional<String> seatsFault(GameSpec spec) {
        return spec.minPlayers() >= 1
                        && spec.minPlayers() <= spec.maxPlayers()
                        && spec.maxPlayers() <= GameSpec.MOST_SEATS
                ? Optional.empty()
                : Optional.of("A game has 1 to %d players, not %d to %d."
                        .formatted(GameSpec.MOST_SEATS, spec.minPlayers(), spec.maxPlayers()));
    }

    private static Optional<String> kindsFault(String noun, List<? extends Class<?>> kinds) {
        if (kinds.isEmpty()) {
            return Optional.of(
                    "The spec names no record that is a kind of %s. Pass them to %ss(...)."
                            .formatted(noun, noun));
        }
        var names = new HashSet<String>();
        for (Class<?> kind : kinds) {
            JsonTypeName name = kind.getAnnotation(JsonTypeName.class);
            String what = "The " + noun + " " + kind.getSimpleName();
            if (name == null || name.value().isBlank()) {
                return Optional.of(what + " needs a @JsonTypeName.");
            } else if (!names.add(name.value())) {
                return Optional.of(
                        what + " shares the name \"" + name.value() + "\" with another.");
            } else if (Stream.of(kind.getRecordComponents())
                    .map(RecordComponent::getName)
                    .anyMatch("type"::equals)) {
                return Optional.of(what
                        + " cannot have a component named \"type\", which holds its name in JSON.");
            }
        }
        return Optional.empty();
    }

    private static Optional<String> optionsFault(GameSpec spec) {
        if (spec.options().stream().filter(option -> option.pack() != null).count() > 1) {
            return Optional.of("A game can have only one option that chooses a pack.");
        }
        if (spec.presets().isEmpty()) {
            return Optional.of("A game needs at least one preset.");
        }
        try {
            Options.of(spec, Options.of(spec, Map.of()).values());
            Options.of(spec, spec.quickOptions());
            spec.presets().forEach(preset -> Options.of(spec, preset.options()));
            return Optional.empty();
        } catch (BadOptionException bad) {
            return Optional.of(bad.getMessage());
        }
    }
}
