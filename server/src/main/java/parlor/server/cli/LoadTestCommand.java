package parlor.server.cli;

import parlor.loadtest.report.HtmlReport;
import parlor.loadtest.report.Report;
import parlor.loadtest.report.Summary;
import parlor.loadtest.report.Thresholds;
import parlor.loadtest.swarm.Plan;
import parlor.server.settings.LoadTesterRemoval;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;

/** Tests a server with simulated players, and removes them afterwards. */
@Command(
        name = "loadtest",
        subcommands = {CapacityCommand.class, CompareCommand.class},
        sortOptions = false,
        abbreviateSynopsis = true,
        description = {
            "Test a server of yours with simulated players.",
            "Exits with 0 if it passed, 3 if it missed a threshold or failed a check, and 1 if it could not run."
        })
@SuppressWarnings("NullAway.Init")
final class LoadTestCommand implements Callable<Integer> {
    static final int FAILED = 3;

    @Spec
    private CommandSpec spec;

    @Mixin
    private LoadOptions options = new LoadOptions(12, Duration.ofMinutes(1));

    @Mixin
    private ThresholdOptions mustMeet;

    @Option(
            names = "--json",
            paramLabel = "FILE",
            description = "Where the results go (default: loadtest.json).")
    private Path json = Path.of("loadtest.json");

    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "Where the report goes (default: loadtest.html).")
    private Path html = Path.of("loadtest.html");

    @Override
    public Integer call() throws InterruptedException {
        Plan plan;
        Thresholds thresholds;
        try {
            plan = options.plan();
            thresholds = mustMeet.thresholds();
            ReportFiles.requireWritable(json);
            ReportFiles.requireWritable(html);
        } catch (IllegalArgumentException mistake) {
            throw new ParameterException(spec.commandLine(), mistake.getMessage());
        }
        try (var runner = new LoadRunner(spec.commandLine().getErr())) {
            return report(runner.run(plan, thresholds));
        }
    }

    private int report(Report report) {
        PrintWriter out = spec.commandLine().getOut();
        Summary.lines(report).forEach(out::println);
        ReportFiles.write(json, report.json());
        ReportFiles.write(html, HtmlReport.of(report));
        out.println("Wrote " + json + " and " + html
                + ". 'parlor loadtest clean' removes the players.");
        return report.passed() ? 0 : FAILED;
    }

    @Command(
            name = "clean",
            description =
                    "Remove every load test's players, with their rooms and games, whether or not the server is running.")
    void clean(@Mixin DatabaseOptions database) {
        database.requireExists();
        LoadTesterRemoval.Removed removed =
                database.withDatabase(jdbi -> new LoadTesterRemoval(jdbi).removeAll());
        spec.commandLine()
                .getOut()
                .println("Removed %s load testers and %s rooms from %s."
                        .formatted(removed.players(), removed.rooms(), database.place()));
    }

    /** A flag before a subcommand's name would be this command's, and so be ignored. */
    static void refuseFlagsBefore(CommandSpec subcommand) {
        LoadOptions.require(
                subcommand
                        .parent()
                        .commandLine()
                        .getParseResult()
                        .matchedOptions()
                        .isEmpty(),
                "Put the flags after '" + subcommand.name() + "'");
    }
}
