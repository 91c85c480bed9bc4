package parlor.server.cli;

import parlor.games.api.Game;
import parlor.loadtest.games.Strategies;
import parlor.loadtest.games.Strategy;
import parlor.loadtest.metrics.ServerWatch;
import parlor.loadtest.swarm.Plan;
import parlor.loadtest.swarm.Target;
import parlor.server.catalog.GameLoader;
import parlor.server.catalog.HostedGame;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The flags that say what a load test does. */
@SuppressWarnings("NullAway.Init")
final class LoadOptions {
    static final int MOST_TABLES = 100_000;

    /** For the help, which thereby names every game that can be played. */
    static final class GameIds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return GameLoader.builtIn().stream().map(HostedGame::id).iterator();
        }
    }

    @Mixin
    private GamesOption plugIns = new GamesOption();

    @Option(
            names = "--url",
            paramLabel = "URL",
            split = ",",
            description =
                    "The server to test: ws, wss, http or https. Required; give several to deal the rooms among them.")
    private List<String> urls = new ArrayList<>();

    @Option(
            names = "--spread",
            description = "Deal each room's players among the URLs too, as a balancer would.")
    private boolean spread;

    @Option(
            names = "--metrics-url",
            paramLabel = "URL",
            split = ",",
            description =
                    "A server's --metrics-listen, to report its side too. Give one for each node.")
    private List<String> metricsUrls = new ArrayList<>();

    @Option(
            names = "--game",
            paramLabel = "GAME[=WEIGHT]",
            split = ",",
            defaultValue = "mix",
            completionCandidates = GameIds.class,
            description =
                    "${COMPLETION-CANDIDATES}, several of them, or mix for all (default: mix).")
    private List<String> games;

    @Option(
            names = "--option",
            paramLabel = "[GAME.]NAME=VALUE",
            description = "A game's option, such as spades.target=200.")
    private Map<String, String> options = new LinkedHashMap<>();

    @Option(
            names = "--rooms",
            paramLabel = "N",
            description = "Rooms that play at once (default: ${DEFAULT-VALUE}).")
    private int rooms;

    @Option(
            names = "--party-size",
            paramLabel = "N",
            description = "Players in a room, as far as its game allows (default: 4).")
    private int partySize = 4;

    @Option(
            names = "--rated",
            paramLabel = "PERCENT",
            description =
                    "How many rooms of a game with ratings get registered players, and so are rated (default: 10).")
    private int ratedPercent = 10;

    @Option(
            names = "--friends",
            paramLabel = "PAIRS",
            description =
                    "Pairs of friends who invite each other to play, on top of the rooms (default: 0).")
    private int friends;

    @Mixin
    private EventLoadOptions events = new EventLoadOptions();

    @Option(
            names = "--think",
            paramLabel = "TIME",
            converter = DurationFlag.class,
            description = "The average pause before a move; 0 for flat out (default: 1s).")
    private Duration think = Duration.ofSeconds(1);

    @Option(
            names = "--ramp",
            paramLabel = "TIME",
            converter = DurationFlag.class,
            description =
                    "The time over which players arrive, which is not measured (default: 10s).")
    private Duration ramp = Duration.ofSeconds(10);

    @Option(
            names = "--duration",
            paramLabel = "TIME",
            converter = DurationFlag.class,
            description = "The time measured after the ramp (default: 1m, or 20s for capacity).")
    private Duration duration;

    @Option(
            names = "--matches",
            paramLabel = "N",
            description =
                    "End once every table has finished N matches, and fail if --duration ends first.")
    private int matches;

    @Option(
            names = "--churn",
            paramLabel = "RATE",
            description = "How often a minute each player drops and reconnects (default: 0).")
    private double churn;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "For the players' pauses, choices and drops (default: 1).")
    private long seed = 1;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            converter = DurationFlag.class,
            description = "How long a connection or a reply may take (default: 30s).")
    private Duration timeout = Duration.ofSeconds(30);

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "The generator's event loops (default: half the cores).")
    private int threads = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);

    /** Takes the defaults that differ between commands. */
    LoadOptions(int rooms, Duration duration) {
        this.rooms = rooms;
        this.duration = duration;
    }

    /** Throws {@link IllegalArgumentException} with a sentence for the user. */
    Plan plan() {
        require(!urls.isEmpty(), "Name the server to test with --url");
        requireWithin("--rooms", rooms, friends > 0 || events.hasEvents() ? 0 : 1, MOST_TABLES);
        requireWithin("--friends", friends, 0, MOST_TABLES);
        requireWithin("--party-size", partySize, 2, 20);
        requireWithin("--matches", matches, 0, 1_000_000);
        requireWithin("--churn", churn, 0, 600);
        requireWithin("--rated", ratedPercent, 0, 100);
        require(!spread || urls.size() > 1, "--spread needs a --url for each node of a cluster");
        requireWithin("--threads", threads, 1, 1024);
        require(!duration.isZero(), "--duration must be more than 0");
        require(timeout.toMillis() > 0, "--timeout must be more than 0");
        require(think.isZero() || think.toMillis() > 0, "--think must be 0, or at least 1ms");
        List<Target> targets = urls.stream().map(Target::parse).toList();
        var strategies = new Strategies(
                GameLoader.load(plugIns.folder()).stream()
                        .<Game<?, ?, ?>>map(HostedGame::rules)
                        .toList(),
                targets.get(0).http(),
                timeout);
        List<Strategy> mix = mix(strategies);
        return new Plan(
                targets,
                spread,
                metricsUrls.stream().map(ServerWatch::parse).distinct().toList(),
                ratedPercent,
                mix,
                optionsByGame(mix, strategies),
                rooms,
                partySize,
                friends,
                friends > 0 ? strategies.forTwoFriends() : null,
                events.plan(mix.get(0)),
                think,
                ramp,
                duration,
                matches,
                churn,
                seed,
                timeout,
                threads);
    }

    private List<Strategy> mix(Strategies strategies) {
        var mix = new ArrayList<Strategy>();
        for (String game : games) {
            String[] parts = game.split("=", 2);
            String weight = parts.length == 1 ? "1" : parts[1].strip();
            require(
                    weight.matches("[1-9]\\d?"),
                    "The weight in '" + game + "' must be from 1 to 99");
            List<Strategy> named = parts[0].strip().equalsIgnoreCase("mix")
                    ? strategies.all()
                    : List.of(strategies.of(parts[0]));
            Collections.nCopies(Integer.parseInt(weight), named).forEach(mix::addAll);
        }
        require(!mix.isEmpty(), "--game needs a game");
        return mix;
    }

    private Map<String, Map<String, Object>> optionsByGame(
            List<Strategy> mix, Strategies strategies) {
        var byGame = new HashMap<String, Map<String, Object>>();
        options.forEach((name, value) -> {
            int dot = name.indexOf('.');
            require(
                    dot >= 0 || Set.copyOf(mix).size() == 1,
                    "Say which game '" + name + "' is for, as in --option "
                            + mix.get(0).game() + "." + name + "=" + value);
            Strategy game = dot < 0 ? mix.get(0) : strategies.of(name.substring(0, dot));
            require(
                    mix.contains(game),
                    "--option " + name + " is for a game that --game leaves out");
            byGame.computeIfAbsent(game.game(), unused -> new HashMap<>())
                    .put(name.substring(dot + 1).strip(), typed(value.strip()));
        });
        return byGame;
    }

    private static Object typed(String value) {
        if (value.matches("(?i)true|false")) {
            return Boolean.valueOf(value);
        }
        return value.matches("-?\\d{1,9}") ? Integer.valueOf(value) : value;
    }

    static void requireWithin(String flag, double value, int least, int most) {
        require(value >= least && value <= most, flag + " must be from " + least + " to " + most);
    }

    static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
