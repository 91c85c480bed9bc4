package parlor.server.cli;

import static java.util.Objects.requireNonNull;

import parlor.games.api.BadOptionException;
import parlor.games.api.Options;
import parlor.games.api.bots.Advisor;
import parlor.games.api.bots.Bot;
import parlor.games.api.notation.HasNotation;
import parlor.protocol.server.BotLevel;
import parlor.server.arena.Arena;
import parlor.server.arena.Contender;
import parlor.server.arena.OutsideBot;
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

import java.time.Duration;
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

/** Measures one bot against another. */
@Command(name = "arena", description = "Play one bot against another on duplicate deals.")
@SuppressWarnings("NullAway.Init")
public final class ArenaCommand implements Runnable {
    private static final int MOST_GAMES = 1_000_000;
    private static final int MOST_THREADS = 256;
    private static final int MOST_SECONDS = 3600;
    private static final String EXEC = "exec:";

    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "GAME", description = "A game that has bots.")
    private String game = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "BOT",
            description =
                    "expert (the default), basic, gentle, random or 'exec:COMMAND', in quotes. expert:0.5 thinks half as long.")
    private String first = "expert";

    @Parameters(
            index = "2",
            arity = "0..1",
            paramLabel = "RIVAL",
            description = "The same, for every other side; basic by default.")
    private String second = "basic";

    @Option(
            names = "--games",
            paramLabel = "N",
            description =
                    "At least 4 (default: 100). Each run of deals is played from every side, so this is even for two sides, and for more is rounded up to two or more whole runs.")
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
            description =
                    "Default: one for each core. Between built-in bots, it does not change the result.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--move-seconds",
            paramLabel = "N",
            description =
                    "How long an exec: bot may take over a move, its start included (default: 10).")
    private int moveSeconds = 10;

    @Override
    public void run() {
        if (threads < 1 || threads > MOST_THREADS) {
            throw mistake("--threads must be from 1 to " + MOST_THREADS);
        }
        if (moveSeconds < 1 || moveSeconds > MOST_SECONDS) {
            throw mistake("--move-seconds must be from 1 to " + MOST_SECONDS);
        }
        HostedGame hosted = hosted();
        try (Contender one = contender(hosted, first);
                Contender other = contender(hosted, second)) {
            var arena = new Arena(hosted, options(hosted), one, other);
            if (games < 4 || games > MOST_GAMES || (arena.sides() == 2 && games % 2 != 0)) {
                throw mistake("--games must be %s number from 4 to %d"
                        .formatted(arena.sides() == 2 ? "an even" : "a", MOST_GAMES));
            }
            // A program that is busy would not notice that its input has closed.
            var stop = new Thread(() -> List.of(one, other).forEach(Contender::close));
            Runtime.getRuntime().addShutdownHook(stop);
            report(hosted.spec().name(), arena.sides(), play(arena), one, other);
            Runtime.getRuntime().removeShutdownHook(stop);
        }
    }

    private void report(String gameName, int sides, Tally tally, Contender one, Contender other) {
        Tally.Estimate wins = tally.winRate();
        say(
                "%s, %s against %s%s: %d games, %d hands, seed %d",
                gameName,
                first,
                sides == 2 ? "" : (sides - 1) + " of ",
                second,
                tally.games(),
                tally.hands(),
                seed);
        if (tally.forfeits().size() == tally.games()) {
            say("Games won:       %.1f%%, but every game was forfeited", 100 * wins.value());
        } else {
            say(
                    "Games won:       %.1f%% (95%% interval %.1f to %.1f)%s",
                    100 * wins.value(),
                    100 * wins.low(),
                    100 * wins.high(),
                    sides == 2 ? "" : ", where par is " + 100 / sides + "%");
        }
        if (tally.hands() > 0) {
            reportPoints(sides, tally);
            say("CPU per choice:  %s against %s", time(one), time(other));
        }
        if (tally.unfinished() > 0) {
            say(
                    "%d games had no end in sight, and count as %s.",
                    tally.unfinished(), sides == 2 ? "half a win" : "shared");
        }
        reportForfeits(tally.forfeits());
    }

    private void reportPoints(int sides, Tally tally) {
        if (sides == 2) {
            Tally.Estimate lead = tally.leadPerHand();
            say(
                    "Points per hand: %+.2f (95%% interval %+.2f to %+.2f)",
                    lead.value(), lead.low(), lead.high());
        } else {
            Tally.Estimate own = tally.perHand(Arena.Round::points);
            say(
                    "Points per hand: %.2f (95%% interval %.2f to %.2f), against %.2f for each rival",
                    own.value(),
                    own.low(),
                    own.high(),
                    tally.perHand(Arena.Round::rivalPoints).value());
        }
    }

    private void reportForfeits(List<Arena.Forfeited> forfeits) {
        Map<Arena.Forfeited, Long> counts = forfeits.stream()
                .collect(Collectors.groupingBy(
                        each -> each, LinkedHashMap::new, Collectors.counting()));
        counts.forEach((forfeit, count) -> say(
                "%s forfeits %d game%s: %s",
                forfeit.byFirst() ? first : second, count, count == 1 ? "" : "s", forfeit.cause()));
    }

    private static String time(Contender bot) {
        return String.format(
                Locale.ROOT, "%.1f ms%s", bot.millisPerChoice(), bot.isOutside() ? " waited" : "");
    }

    private void say(String pattern, Object... values) {
        spec.commandLine().getOut().printf(Locale.ROOT, pattern + "%n", values);
    }

    private Tally play(Arena arena) {
        int count = Math.max(2, (games + arena.sides() - 1) / arena.sides());
        var progress = new ProgressBar(
                spec.commandLine().getErr(), Ansi.AUTO.enabled(), count * arena.sides(), "games");
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<CompletableFuture<Arena.Round>> playing = new SplittableRandom(seed)
                    .longs(count)
                    .mapToObj(deals ->
                            CompletableFuture.supplyAsync(() -> arena.playRound(deals), pool))
                    .toList();
            var rounds = new ArrayList<Arena.Round>();
            for (CompletableFuture<Arena.Round> round : playing) {
                rounds.add(round.join());
                progress.show(arena.sides() * rounds.size());
            }
            return new Tally(rounds);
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
                .orElseThrow(() -> mistake("GAME must be one of %s, not '%s'"
                        .formatted(
                                withBots.stream()
                                        .map(each -> each.id())
                                        .collect(Collectors.joining(", ")),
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
        if (name.startsWith(EXEC) && hosted.rules() instanceof HasNotation written) {
            String command = typed.strip().substring(EXEC.length());
            if (command.isBlank()) {
                throw mistake("exec: needs a command, as in 'exec:python3 bot.py'");
            }
            return new Contender(
                    new OutsideBot(command, written.notation(), Duration.ofSeconds(moveSeconds)));
        }
        if (name.equals("random")) {
            return new Contender(Bot.RANDOM);
        }
        if (name.equals("basic")) {
            return new Contender(requireNonNull(hosted.bot()));
        }
        if (name.equals("gentle") && hosted.botLevels().contains(BotLevel.GENTLE)) {
            return new Contender(hosted.quickBot(BotLevel.GENTLE));
        }
        if (!name.matches("expert(:\\d*\\.?\\d+)?") || hosted.expert() == null) {
            throw mistake(
                    "A bot is expert, expert:EFFORT, basic, gentle, random or exec:COMMAND, not '"
                            + typed + "'");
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
