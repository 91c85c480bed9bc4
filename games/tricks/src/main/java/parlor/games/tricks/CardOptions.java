package parlor.games.tricks;

import static parlor.games.api.OptionInfos.choice;
import static parlor.games.api.OptionInfos.number;
import static parlor.games.api.OptionInfos.suggesting;
import static parlor.games.api.OptionInfos.toggle;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.games.api.GameSpec;
import parlor.games.api.Options;
import parlor.games.api.PlaysHands;
import parlor.protocol.http.OptionChoice;
import parlor.protocol.http.OptionInfo;

import java.time.Duration;
import java.util.List;

/** The options that every card table has. */
public final class CardOptions {
    public static final OptionInfo TURN_SECONDS = choice(
            PlaysHands.CLOCK_OPTION,
            "Turn clock",
            "When your time runs out, a bot makes that move for you.",
            new OptionChoice(0, "None"),
            new OptionChoice(15, "15 seconds"),
            new OptionChoice(30, "30 seconds"),
            new OptionChoice(60, "60 seconds"));

    public static final OptionInfo HINTS = toggle(
            "hints",
            false,
            "Hints",
            "Players may ask the expert for advice, unless the game is rated.");

    public static final OptionInfo HANDS = number(
            PlaysHands.OPTION,
            0,
            "Number of hands",
            "The game ends after so many hands, whatever the score, and is not rated.",
            0,
            PlaysHands.MOST_HANDS,
            List.of(
                    new OptionChoice(0, "No limit"),
                    new OptionChoice(4, "4"),
                    new OptionChoice(8, "8")));

    private static final String TARGET = "target";

    private CardOptions() {}

    /**
     * The score that ends the game.
     *
     * @param suggested in rising order; the first and last are also the bounds
     */
    public static OptionInfo target(String help, int byDefault, int... suggested) {
        return number(
                TARGET,
                byDefault,
                "Play to",
                help,
                suggested[0],
                suggested[suggested.length - 1],
                suggesting(suggested));
    }

    /** With a fixed number of hands it is out of reach, so that bots play for points alone. */
    public static int targetOf(Options options, OptionInfo target) {
        return hands(options) > 0 ? 3 * requireNonNull(target.max()) : options.number(target);
    }

    /** Zero for a game that is played to its target. */
    public static int hands(Options options) {
        return (Integer) options.values().getOrDefault(HANDS.name(), 0);
    }

    /** A much shorter game is mostly luck, and a quick way to farm a rating. */
    static boolean isLongEnoughToRate(GameSpec game, Options options) {
        return hands(options) == 0 && shareOfUsualTarget(game, options) >= 0.5;
    }

    static double shareOfUsualTarget(GameSpec game, Options options) {
        OptionInfo target = game.options().stream()
                .filter(option -> option.name().equals(TARGET))
                .findFirst()
                .orElseThrow();
        return (double) options.number(target) / (Integer) target.defaultValue();
    }

    static @Nullable Duration turnLimit(Options options) {
        int seconds = options.number(TURN_SECONDS);
        return seconds == 0 ? null : Duration.ofSeconds(seconds);
    }
}
