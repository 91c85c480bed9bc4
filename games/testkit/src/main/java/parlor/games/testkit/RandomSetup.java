package parlor.games.testkit;

import static java.util.Objects.requireNonNull;

import parlor.games.api.ChecksOptions;
import parlor.games.api.Game;
import parlor.games.api.GameSpec;
import parlor.games.api.Options;
import parlor.games.api.packs.UsesPacks;
import parlor.protocol.http.OptionInfo;

import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws the options and seats of a random match. */
public final class RandomSetup {
    /** More only makes a match slower, unless the game needs them. */
    private static final int USUAL_MOST_PLAYERS = 6;

    private RandomSetup() {}

    public static Options options(Game<?, ?, ?> game, RandomGenerator random) {
        GameSpec spec = game.spec();
        return Stream.generate(() -> Options.of(
                        spec,
                        spec.options().stream()
                                .collect(Collectors.toMap(
                                        OptionInfo::name, option -> anyValue(option, random)))))
                .limit(1000)
                .filter(options -> !(game instanceof ChecksOptions checks)
                        || checks.objection(options).isEmpty())
                .filter(options -> suitsSamplePack(game, options))
                .findFirst()
                .orElseGet(() -> Options.of(spec, Map.of()));
    }

    private static boolean suitsSamplePack(Game<?, ?, ?> game, Options options) {
        return !(game instanceof UsesPacks user)
                || game.spec().options().stream()
                        .filter(option -> option.pack() != null)
                        .flatMap(option -> SamplePacks.BUILT_IN
                                .find(requireNonNull(option.pack()), options.word(option))
                                .stream())
                        .allMatch(pack -> user.objection(options, pack).isEmpty());
    }

    /** In rising order, and often with gaps, as people really sit. */
    static List<Integer> seats(Game<?, ?, ?> game, Options options, RandomGenerator random) {
        if (game instanceof ChecksOptions checks && checks.seats(options).isPresent()) {
            return IntStream.range(0, checks.seats(options).getAsInt()).boxed().toList();
        }
        GameSpec spec = game.spec();
        int most = Math.max(spec.minPlayers(), Math.min(USUAL_MOST_PLAYERS, spec.maxPlayers()));
        return random.ints(0, spec.maxPlayers())
                .distinct()
                .limit(random.nextInt(spec.minPlayers(), most + 1))
                .sorted()
                .boxed()
                .toList();
    }

    public static <T> T any(List<T> choices, RandomGenerator random) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Numbers come from the low third of their range, which keeps matches short. */
    private static Object anyValue(OptionInfo option, RandomGenerator random) {
        return switch (option.kind()) {
            case TOGGLE -> random.nextBoolean();
            case CHOICE -> any(requireNonNull(option.choices()), random).value();
            case CATEGORIES -> option.defaultValue();
            case NUMBER ->
                random.nextInt(
                        requireNonNull(option.min()),
                        option.min() + (requireNonNull(option.max()) - option.min()) / 3 + 1);
        };
    }
}
