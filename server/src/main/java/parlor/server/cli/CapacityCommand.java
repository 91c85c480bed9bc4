package parlor.server.cli;

import static parlor.server.cli.LoadOptions.require;
import static parlor.server.cli.LoadOptions.requireWithin;

import parlor.loadtest.capacity.Capacity;
import parlor.loadtest.capacity.CapacitySearch;
import parlor.loadtest.report.Report;
import parlor.loadtest.report.Summary;
import parlor.loadtest.report.TextTable;
import parlor.loadtest.report.Thresholds;
import parlor.loadtest.swarm.LoadTest;
import parlor.loadtest.swarm.Plan;
import parlor.server.errors.StartupException;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;

/** Finds how many rooms a server holds. */
@Command(
        name = "capacity",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = {
            "Find how many rooms a server of yours holds within --max-p99, and what gives out first.",
            "It starts at --rooms, and makes a run of --duration for each number that it tries.",
            "Exits with 0 if some number passed, 3 if none did or a check failed, and 1 if it could not run."
        })
@SuppressWarnings("NullAway.Init")
final class CapacityCommand implements Callable<Integer> {
    /** Each run's ramp is long enough that this many rooms open in a second, at most. */
    private static final int ROOMS_A_SECOND = 100;

    @Spec
    private CommandSpec spec;

    @Mixin
    private LoadOptions options = new LoadOptions(100, Duration.ofSeconds(20));

    @Mixin
    private ThresholdOptions mustMeet;

    @Option(
            names = "--max-rooms",
            paramLabel = "N",
            description = "The most to try (default: as many as ulimit -n allows).")
    private int maxRooms = LoadOptions.MOST_TABLES;

    @Option(
            names = "--json",
            paramLabel = "FILE",
            description = "Where the results go (default: capacity.json).")
    private Path json = Path.of("capacity.json");

    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "Where the report goes (default: capacity.html).")
    private Path html = Path.of("capacity.html");

    @Override
    public Integer call() throws InterruptedException {
        Plan plan;
        Thresholds thresholds;
        try {
            LoadTestCommand.refuseFlagsBefore(spec);
            plan = options.plan();
            thresholds = mustMeet.thresholds();
            require(
                    thresholds.maxP99() != null,
                    "Say what latency is acceptable, as in --max-p99 50ms");
            require(
                    thresholds.minMovesPerSecond() == 0,
                    "--min-rate would fail the small runs, so leave it out");
            require(plan.rooms() > 0, "--rooms must be at least 1");
            requireWithin("--max-rooms", maxRooms, 1, LoadOptions.MOST_TABLES);
            ReportFiles.requireWritable(json);
            ReportFiles.requireWritable(html);
        } catch (IllegalArgumentException mistake) {
            throw new ParameterException(spec.commandLine(), mistake.getMessage());
        }
        int most = Math.max(1, Math.min(maxRooms, LoadTest.mostRooms(plan, maxRooms)));
        try (var runner = new LoadRunner(spec.commandLine().getErr())) {
            var tried = new AtomicBoolean();
            Capacity found = CapacitySearch.run(Math.min(plan.rooms(), most), most, rooms -> {
                try {
                    return trial(runner, plan, thresholds, rooms);
                } catch (StartupException cannotRun) {
                    if (!tried.get()) {
                        throw cannotRun;
                    }
                    // What the earlier runs found is still worth having.
                    spec.commandLine().getErr().println(cannotRun.getMessage());
                    return Optional.empty();
                } finally {
                    tried.set(true);
                }
            });
            report(found);
            return found.passed() && found.complete()
                    ? 0
                    : found.complete() ? LoadTestCommand.FAILED : 1;
        }
    }

    private Optional<Report> trial(LoadRunner runner, Plan plan, Thresholds thresholds, int rooms)
            throws InterruptedException {
        PrintWriter progress = spec.commandLine().getErr();
        progress.println("Trying " + rooms + " rooms.");
        Duration ramp =
                Collections.max(List.of(plan.ramp(), Duration.ofSeconds(rooms / ROOMS_A_SECOND)));
        Report run = runner.run(plan.resized(rooms, ramp), thresholds);
        if (runner.wasStopped()) {
            return Optional.empty();
        }
        progress.println(rooms + " rooms "
                + (run.passed() ? "passed." : "failed. " + String.join(" ", run.failures())));
        return Optional.of(run);
    }

    private void report(Capacity found) {
        PrintWriter out = spec.commandLine().getOut();
        TextTable.lines(found.table()).forEach(out::println);
        found.findings().forEach(finding -> out.println(Summary.oneLine(finding)));
        ReportFiles.write(json, found.json());
        ReportFiles.write(html, found.html());
        out.println("Wrote " + json + " and " + html
                + ". 'parlor loadtest clean' removes the players.");
    }
}
