package parlor.server.cli;

import static parlor.server.cli.LoadOptions.require;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

import parlor.loadtest.report.Comparison;
import parlor.loadtest.report.HtmlReport;
import parlor.loadtest.report.Report;
import parlor.loadtest.report.Summary;
import parlor.loadtest.report.TextTable;
import parlor.server.errors.StartupException;
import parlor.server.files.TextFiles;

import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Shows two load tests together. */
@Command(
        name = "compare",
        sortOptions = false,
        description = {
            "Show the results of two load tests together.",
            "With --max-regression it exits with 3 if the second is worse by more than that."
        })
@SuppressWarnings("NullAway.Init")
final class CompareCommand implements Callable<Integer> {
    private static final long MAX_BYTES = 200L << 20;

    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "BEFORE.json", description = "The run to compare with.")
    private Path before;

    @Parameters(index = "1", paramLabel = "AFTER.json", description = "The run to judge.")
    private Path after;

    @Option(
            names = "--max-regression",
            paramLabel = "PERCENT",
            description =
                    "Fail if the rate, p50, p99, errors or the server's CPU a move is worse by more than this.")
    private @Nullable String maxRegression;

    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "Also write a page with both runs' charts.")
    private @Nullable Path html;

    @Override
    public Integer call() {
        Comparison runs;
        List<String> regressions;
        try {
            LoadTestCommand.refuseFlagsBefore(spec);
            if (html != null) {
                ReportFiles.requireWritable(html);
                require(
                        Stream.of(before, after)
                                .noneMatch(run -> run.toAbsolutePath()
                                        .normalize()
                                        .equals(html.toAbsolutePath().normalize())),
                        "--html would replace " + html + ", which is one of the two runs");
            }
            runs = new Comparison(read(before), read(after));
            regressions = maxRegression == null ? null : judge(runs, maxRegression.strip());
        } catch (IllegalArgumentException mistake) {
            throw new ParameterException(spec.commandLine(), mistake.getMessage());
        }
        PrintWriter out = spec.commandLine().getOut();
        Stream.concat(
                        TextTable.lines(runs.table(nameOf(before), nameOf(after))).stream(),
                        runs.cautions().stream())
                .forEach(line -> out.println(Summary.oneLine(line)));
        if (html != null) {
            ReportFiles.write(
                    html, HtmlReport.of(runs, nameOf(before), nameOf(after), regressions));
            out.println("Wrote " + html + ".");
        }
        if (regressions == null) {
            return 0;
        }
        out.println(regressions.isEmpty() ? "PASSED" : "FAILED");
        regressions.forEach(regression -> out.println("  " + Summary.oneLine(regression)));
        return regressions.isEmpty() ? 0 : LoadTestCommand.FAILED;
    }

    private static List<String> judge(Comparison runs, String percent) {
        require(
                percent.matches("\\d{1,6}(\\.\\d+)? ?%?"),
                "--max-regression must be a percentage, such as 10 or 10%");
        require(
                runs.differences().isEmpty(),
                "--max-regression needs two runs of one workload, and these differ: "
                        + String.join("; ", runs.differences()));
        return runs.regressions(Double.parseDouble(percent.replace("%", "")));
    }

    private String nameOf(Path file) {
        return (Objects.equals(before.getFileName(), after.getFileName())
                        ? file
                        : file.getFileName())
                .toString();
    }

    private static Report read(Path file) {
        require(Files.isRegularFile(file), "There is no file " + file);
        try {
            require(
                    Files.size(file) <= MAX_BYTES,
                    file + " is over 200 MB, which no load test's JSON is");
            return Report.read(TextFiles.read(Files.readAllBytes(file), UTF_8))
                    .orElseThrow(() -> new IllegalArgumentException(
                            file + " is not the JSON of one 'parlor loadtest' run"));
        } catch (IOException failure) {
            throw new StartupException("Cannot read " + file, failure);
        }
    }
}
