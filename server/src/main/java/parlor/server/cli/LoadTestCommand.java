package parlor.server.cli;

import parlor.loadtest.report.HtmlReport;
import parlor.loadtest.report.Report;
import parlor.loadtest.report.Summary;
import parlor.loadtest.swarm.CannotRunException;
import parlor.loadtest.swarm.LoadTest;
import parlor.loadtest.swarm.Plan;
import parlor.server.errors.StartupException;
import parlor.server.settings.LoadTesterRemoval;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;

/** Tests a server with simulated players, and removes them afterwards. */
@Command(
        name = "loadtest",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = {
            "Test a server of yours with simulated players.",
            "Exits with 0 if it passed, 3 if it missed a threshold or failed a check, and 1 if it could not run."
        })
@SuppressWarnings("NullAway.Init")
final class LoadTestCommand implements Callable<Integer> {
    private static final int FAILED = 3;

    @Spec
    private CommandSpec spec;

    @Mixin
    private LoadOptions options;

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

    private volatile boolean playing;

    @Override
    public Integer call() throws InterruptedException {
        Plan plan;
        LoadTest test;
        try {
            plan = options.plan();
            test = new LoadTest(plan, mustMeet.thresholds());
            requireWritable(json);
            requireWritable(html);
        } catch (IllegalArgumentException mistake) {
            throw new ParameterException(spec.commandLine(), mistake.getMessage());
        }
        var reported = new CompletableFuture<Boolean>();
        // Ctrl-C during play still brings a report.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (playing) {
                test.stop();
                reported.join();
            }
        }));
        try {
            return run(test, plan.players());
        } catch (CannotRunException refusal) {
            throw new StartupException(String.valueOf(refusal.getMessage()));
        } finally {
            reported.complete(true);
        }
    }

    private int run(LoadTest test, int players) throws InterruptedException {
        PrintWriter progress = spec.commandLine().getErr();
        progress.println("Signing up " + players + " players.");
        Report report = test.run(
                signedUp -> progress.println("Signed up " + signedUp + " of " + players + "."),
                sample -> {
                    playing = true;
                    progress.println(Summary.progress(sample, players));
                });
        PrintWriter out = spec.commandLine().getOut();
        Summary.lines(report).forEach(out::println);
        write(json, report.json());
        write(html, HtmlReport.of(report));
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

    /** Checked first, so that a long test does not end with nowhere to put its results. */
    private static void requireWritable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null
                || !Files.isDirectory(folder)
                || Files.isDirectory(file)
                || !Files.isWritable(Files.exists(file) ? file : folder)) {
            throw new IllegalArgumentException(
                    "Cannot write " + file + ": name a file in a folder that you can write to");
        }
    }

    private static void write(Path file, String text) {
        try {
            Files.writeString(file, text);
        } catch (IOException failure) {
            throw new StartupException("Cannot write " + file, failure);
        }
    }
}
