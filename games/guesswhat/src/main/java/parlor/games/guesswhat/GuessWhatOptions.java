package parlor.games.guesswhat;

import static parlor.games.api.OptionInfos.number;
import static parlor.games.api.OptionInfos.suggesting;
import static parlor.games.api.OptionInfos.toggle;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.games.api.OptionInfos;
import parlor.games.api.Options;
import parlor.games.api.Sentence;
import parlor.games.api.packs.Pack;
import parlor.games.api.packs.QuestionPack;
import parlor.protocol.http.OptionChoice;
import parlor.protocol.http.OptionInfo;
import parlor.protocol.http.PackKind;
import parlor.protocol.http.Preset;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;

/**
 * The settings of one match.
 *
 * @param rounds null for no limit
 * @param pack null when players ask
 * @param categories none for all
 */
record GuessWhatOptions(
        Duration timeToGuess,
        int attempts,
        @Nullable Integer rounds,
        boolean teams,
        boolean showGuesses,
        @Nullable String pack,
        List<String> categories) {
    private static final int NO_LIMIT = 0;

    private static final int USUAL_QUESTIONS = 10;
    private static final int FEWEST_QUESTIONS = 5;
    private static final int MOST_QUESTIONS = 50;

    private static final OptionInfo PACK = OptionInfos.optionalPack(
            "pack",
            PackKind.QUESTIONS,
            "Questions",
            "A pack asks them for you, so everyone guesses. It does not count for the leaderboard.",
            "We take turns to ask");
    private static final OptionInfo CATEGORIES = OptionInfos.categories(
            "categories", "Categories", "Which of the pack's questions to ask.");
    private static final OptionInfo SECONDS = number(
            "seconds",
            60,
            "Seconds to guess",
            "How long each question stays open.",
            5,
            600,
            suggesting(20, 30, 60, 120));
    private static final OptionInfo ATTEMPTS = number(
            "attempts",
            3,
            "Attempts",
            "How many guesses each player has in a round.",
            1,
            10,
            suggesting(1, 3, 5));
    private static final OptionInfo ROUNDS = number(
            "rounds",
            NO_LIMIT,
            "Rounds",
            "With no limit, the game goes on until the host ends it. A pack asks 5 to 50, and 10 by default.",
            NO_LIMIT,
            100,
            List.of(
                    new OptionChoice(NO_LIMIT, "No limit"),
                    new OptionChoice(5, "5"),
                    new OptionChoice(10, "10")));
    private static final OptionInfo TEAMS = toggle(
            "teams", false, "Two teams", "Players are dealt into two teams, whose points add up.");
    private static final OptionInfo SHOW_GUESSES = toggle(
            "showGuesses",
            true,
            "Show wrong guesses",
            "Everyone sees each miss at once, so a near one can be stolen.");

    static final List<OptionInfo> ALL =
            List.of(SECONDS, ATTEMPTS, ROUNDS, TEAMS, SHOW_GUESSES, PACK, CATEGORIES);

    /** With no host to end it, a match needs a last round. */
    static final Map<String, Object> QUICK = Map.of(ROUNDS.name(), 10);

    static final List<Preset> PRESETS = List.of(
            new Preset("Classic", "A minute and three attempts for each question.", Map.of()),
            new Preset(
                    "Quick fire",
                    "Ten rounds of 20 seconds, with one attempt.",
                    Map.of(SECONDS.name(), 20, ATTEMPTS.name(), 1, ROUNDS.name(), 10)),
            new Preset(
                    "Teams",
                    "Two teams, over ten rounds.",
                    Map.of(TEAMS.name(), true, ROUNDS.name(), 10)));

    static GuessWhatOptions of(Options options) {
        boolean usesPack = !options.word(PACK).equals(Pack.NONE);
        int rounds = usesPack && options.number(ROUNDS) == NO_LIMIT
                ? USUAL_QUESTIONS
                : options.number(ROUNDS);
        return new GuessWhatOptions(
                Duration.ofSeconds(options.number(SECONDS)),
                options.number(ATTEMPTS),
                rounds == NO_LIMIT ? null : rounds,
                options.isOn(TEAMS),
                options.isOn(SHOW_GUESSES),
                usesPack ? options.word(PACK) : null,
                options.words(CATEGORIES));
    }

    boolean usesPack() {
        return pack != null;
    }

    Optional<Sentence> objection(QuestionPack chosen) {
        int questions = requireNonNull(rounds);
        if (questions < FEWEST_QUESTIONS || questions > MOST_QUESTIONS) {
            return Optional.of(Sentence.of(
                    "bad_rounds",
                    "A game from a pack has %d to %d rounds, not %d.",
                    FEWEST_QUESTIONS,
                    MOST_QUESTIONS,
                    questions));
        }
        var known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        chosen.entries().forEach(entry -> known.add(entry.category()));
        return categories.stream()
                .filter(category -> !known.contains(category))
                .findFirst()
                .map(unknown -> Sentence.of(
                        "bad_category",
                        "The pack “%s” has no category “%s”.",
                        chosen.name(),
                        unknown));
    }
}
