package parlor.loadtest.report;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Two runs side by side, and where the second is worse. */
public record Comparison(Report before, Report after) {
    /** Below this a change of latency is noise, whatever its share. */
    private static final double LATENCY_NOISE_MILLIS = 1;

    /**
     * One figure of both runs.
     *
     * @param worseBy how much worse the second must be, in the figure's unit, to be a regression.
     *     It is negative where less is worse, and null for a figure that is only shown
     */
    public record Row(
            String name,
            String unit,
            double before,
            double after,
            @Nullable Double worseBy) {
        /** Null if there is nothing to take a share of. */
        @Nullable
        Double changePercent() {
            return before == 0 ? null : 100 * (after - before) / before;
        }

        boolean hasRegressed(double allowedPercent) {
            if (worseBy == null) {
                return false;
            }
            double worsening = worseBy < 0 ? before - after : after - before;
            return worsening > Math.abs(worseBy) && 100 * worsening > allowedPercent * before;
        }

        List<String> cells() {
            Double change = changePercent();
            return List.of(
                    name,
                    Summary.number(before) + unit,
                    Summary.number(after) + unit,
                    change == null ? "" : String.format(Locale.ROOT, "%+.1f%%", change));
        }
    }

    /** A figure that either run lacks is left out. */
    public List<Row> rows() {
        var rows = new ArrayList<Row>();
        add(rows, "Moves a second", "", -1.0, run -> run.measured().movesPerSecond());
        add(
                rows,
                "Latency p50",
                " ms",
                LATENCY_NOISE_MILLIS,
                run -> run.measured().latency().p50Millis());
        add(
                rows,
                "Latency p99",
                " ms",
                LATENCY_NOISE_MILLIS,
                run -> run.measured().latency().p99Millis());
        add(rows, "Latency p99.9", " ms", null, run -> run.measured().latency().p999Millis());
        for (String game : before.measured().games().keySet()) {
            add(
                    rows,
                    "  " + game + " p99",
                    " ms",
                    null,
                    run -> p99(run.measured().games().get(game)));
        }
        add(rows, "Invite p99", " ms", null, run -> p99(run.measured().invites()));
        add(rows, "Presence p99", " ms", null, run -> p99(run.measured().presence()));
        add(rows, "Next table p99", " ms", null, run -> p99(run.measured().roundChanges()));
        add(rows, "Errors", "", 0.0, run -> (double) Report.Trouble.total(run.errors()));
        add(rows, "Failed checks", "", 0.0, run -> (double) Report.Trouble.total(run.violations()));
        add(rows, "Server CPU a move", " us", 0.0, Comparison::cpuPerMove);
        add(
                rows,
                "Server heap, most",
                " MB",
                null,
                run -> worst(run, server -> server.heap().mostUsedMb()));
        add(
                rows,
                "Commit, mean",
                " ms",
                null,
                run -> worst(run, server -> server.commits().meanMillis()));
        add(
                rows,
                "Loop lag, mean",
                " ms",
                null,
                run -> worst(run, server -> server.loopLag().meanMillis()));
        return rows;
    }

    private void add(
            List<Row> rows,
            String name,
            String unit,
            @Nullable Double worseBy,
            Function<Report, @Nullable Double> figure) {
        Double first = figure.apply(before);
        Double second = figure.apply(after);
        if (first != null && second != null) {
            rows.add(new Row(name, unit, first, second, worseBy));
        }
    }

    private static @Nullable Double p99(Report.@Nullable Latency latency) {
        return latency == null || latency.samples() == 0 ? null : latency.p99Millis();
    }

    private static @Nullable Double cpuPerMove(Report run) {
        double cores = run.servers().stream()
                .mapToDouble(server -> server.cpu().percent() / 100)
                .sum();
        return cores == 0 || run.measured().moves() == 0
                ? null
                : 1e6 * cores / run.measured().movesPerSecond();
    }

    private static @Nullable Double worst(Report run, ToDoubleFunction<Report.Server> figure) {
        return run.servers().isEmpty()
                ? null
                : run.servers().stream().mapToDouble(figure).max().orElseThrow();
    }

    /** How the two workloads differ, which makes their figures unlike. */
    public List<String> differences() {
        var differences = new ArrayList<String>();
        Map<String, Object> second = workload(after.setup());
        workload(before.setup()).forEach((flag, value) -> {
            if (!value.equals(second.get(flag))) {
                differences.add(flag + " " + value + " against " + second.get(flag));
            }
        });
        return differences;
    }

    private static Map<String, Object> workload(Report.Setup setup) {
        var flags = new LinkedHashMap<String, Object>();
        flags.put("--rooms", setup.rooms());
        flags.put("--friends", setup.friends());
        flags.put("--events", setup.events() == null ? "0" : setup.events().describe());
        flags.put("players", setup.players());
        flags.put("games and options", setup.games());
        flags.put("--think", setup.thinkMillis() + "ms");
        flags.put("--churn", setup.churn());
        return flags;
    }

    /** A sentence for each way in which the second run is worse by more than this. */
    public List<String> regressions(double allowedPercent) {
        var regressions = new ArrayList<String>();
        if (before.passed() && !after.passed()) {
            regressions.add("The first run passed, and the second did not: "
                    + String.join(" ", after.failures()));
        }
        for (Row row : rows()) {
            if (row.hasRegressed(allowedPercent)) {
                regressions.add("%s went from %s to %s."
                        .formatted(row.name(), row.cells().get(1), row.cells().get(2)));
            }
        }
        return regressions;
    }

    /** What a reader should know before trusting the figures. */
    public List<String> cautions() {
        var cautions = new ArrayList<String>();
        if (!differences().isEmpty()) {
            cautions.add("The workloads differ: " + String.join("; ", differences()) + ".");
        }
        if (before.generator().wasTheLimit() || after.generator().wasTheLimit()) {
            cautions.add("The generator was a limit in %s, so the figures are partly its own."
                    .formatted(
                            !after.generator().wasTheLimit()
                                    ? "the first run"
                                    : before.generator().wasTheLimit()
                                            ? "both runs"
                                            : "the second run"));
        }
        if (before.wasCutShort() || after.wasCutShort()) {
            cautions.add("The %s run was stopped early."
                    .formatted(before.wasCutShort() ? "first" : "second"));
        }
        if (before.servers().isEmpty() != after.servers().isEmpty()) {
            cautions.add("Only one run had --metrics-url, so the server's side is left out.");
        }
        return cautions;
    }

    /** The figures under a row of headings. */
    public List<List<String>> table(String beforeName, String afterName) {
        return Stream.concat(
                        Stream.of(List.of("", beforeName, afterName, "Change")),
                        rows().stream().map(Row::cells))
                .toList();
    }
}
