package parlor.server.cli;

import static java.util.Objects.requireNonNull;

import parlor.games.api.BadOptionException;
import parlor.games.api.Options;
import parlor.games.api.bots.Advisor;
import parlor.protocol.server.BotLevel;
import parlor.server.arena.Arena;
import parlor.server.arena.Contender;
import parlor.server.arena.Tally;
import parlor.server.catalog.GameLoader;
import parlor.server.catalog.HostedGame;

import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;

/** Measures one pair of bots against another. */
@Command(
        name = "arena",
        description = "Play two pairs of bots against each other on duplicate deals.")
@SuppressWarnings("NullAway.Init")
public final class ArenaCommand implements Runnable {
    private static final int MOST_GAMES = 1_000_000;
    private static final int MOST_THREADS = 256;

    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "GAME", description = "A game that has bots.")
    private String game = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "BOT",
            description =
                    "expert (the default), basic, gentle or random. expert:0.5 thinks half as long.")
    private String first = "expert";

    @Parameters(
            index = "2",
            arity = "0..1",
            paramLabel = "RIVAL",
            description = "The same; basic by default.")
    private String second = "basic";

    @Option(
            names = "--games",
            paramLabel = "N",
            description =
                    "An even number, as each run of deals is played from both sides (default: 100).")
    private int games = 100;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Decides the deals and the bots' sampling (default: 1).")
    private long seed = 1;

    @Option(
            names = "--option",
            paramLabel = "NAME=VALUE",
            description = "A house rule; may be repeated.")
    private Map<String, String> rules = new LinkedHashMap<>();

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Default: one for each core. It does not change the result.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Override
    public void run() {
        if (games < 4 || games > MOST_GAMES || games % 2 != 0) {
            throw mistake("--games must be an even number from 4 to " + MOST_GAMES);
        }
        if (threads < 1 || threads > MOST_THREADS) {
            throw mistake("--threads must be from 1 to " + MOST_THREADS);
        }
        HostedGame hosted = hosted();
        Contender one = contender(hosted, first);
        Contender other = contender(hosted, second);
        Tally tally = play(new Arena(hosted, options(hosted), one, other));
        report(hosted.spec().name(), tally, one, other);
    }

    private void report(String gameName, Tally tally, Contender one, Contender other) {
        Tally.Estimate wins = tally.winRate();
        Tally.Estimate lead = tally.pointsPerHand();
        say(
                "%s, %s against %s: %d games, %d hands, seed %d",
                gameName, first, second, tally.games(), tally.hands(), seed);
        say(
                "Games won:       %.1f%% (95%% interval %.1f to %.1f)",
                100 * wins.value(), 100 * wins.low(), 100 * wins.high());
        say(
                "Points per hand: %+.2f (95%% interval %+.2f to %+.2f)",
                lead.value(), lead.low(), lead.high());
        say(
                "CPU per choice:  %.1f ms against %.1f ms",
                one.millisPerChoice(), other.millisPerChoice());
        if (tally.unfinished() > 0) {
            say("%d games had no end in sight, and count as half a win.", tally.unfinished());
        }
    }

    private void say(String pattern, Object... values) {
        spec.commandLine().getOut().printf(Locale.ROOT, pattern + "%n", values);
    }

    private Tally play(Arena arena) {
        var progress =
                new ProgressBar(spec.commandLine().getErr(), Ansi.AUTO.enabled(), games, "games");
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<CompletableFuture<Arena.Pair>> playing = new SplittableRandom(seed)
                    .longs(games / 2)
                    .mapToObj(deals ->
                            CompletableFuture.supplyAsync(() -> arena.playPair(deals), pool))
                    .toList();
            var pairs = new ArrayList<Arena.Pair>();
            for (CompletableFuture<Arena.Pair> pair : playing) {
                pairs.add(pair.join());
                progress.show(2 * pairs.size());
            }
            return new Tally(pairs);
        } finally {
            pool.shutdownNow();
        }
    }

    private HostedGame hosted() {
        List<HostedGame> withBots =
                GameLoader.builtIn().stream().filter(each -> each.bot() != null).toList();
        return withBots.stream()
                .filter(each -> each.id().equalsIgnoreCase(game.strip()))
                .findFirst()
                .orElseThrow(() -> mistake("GAME must be %s, not '%s'"
                        .formatted(
                                withBots.stream()
                                        .map(each -> each.id())
                                        .collect(Collectors.joining(" or ")),
                                game)));
    }

    private Options options(HostedGame hosted) {
        try {
            return Options.of(hosted.spec(), rules);
        } catch (BadOptionException bad) {
            throw mistake(bad.getMessage());
        }
    }

    private Contender contender(HostedGame hosted, String typed) {
        String name = typed.strip().toLowerCase(Locale.ROOT);
        if (name.equals("random")) {
            return Contender.random();
        }
        if (name.equals("basic")) {
            return new Contender(requireNonNull(hosted.bot()));
        }
        if (name.equals("gentle") && hosted.botLevels().contains(BotLevel.GENTLE)) {
            return new Contender(hosted.quickBot(BotLevel.GENTLE));
        }
        if (!name.matches("expert(:\\d*\\.?\\d+)?") || hosted.expert() == null) {
            throw mistake(
                    "A bot is expert, expert:EFFORT, basic, gentle or random, not '" + typed + "'");
        }
        double effort = name.contains(":")
                ? Double.parseDouble(name.substring(name.indexOf(':') + 1))
                : Advisor.USUAL_EFFORT;
        if (effort < Advisor.LEAST_EFFORT || effort > Advisor.MOST_EFFORT) {
            throw mistake("An expert's effort is from %s to %s"
                    .formatted(Advisor.LEAST_EFFORT, Advisor.MOST_EFFORT));
        }
        return new Contender(hosted.expert().at(effort));
    }

    private ParameterException mistake(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
