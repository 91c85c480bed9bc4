package parlor.loadtest.report;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A run, or two together, as one page. */
public final class HtmlReport {
    private record Measure(String title, Function<Report.Sample, @Nullable Number> value) {}

    private static final Measure RATE =
            new Measure("Moves a second", Report.Sample::movesPerSecond);

    private static final List<Measure> SERVER = List.of(
            ofServer("Server CPU, % of a core", Report.ServerSample::cpuPercent),
            ofServer("Server heap, MB", Report.ServerSample::heapMb),
            ofServer("Commit, mean ms", Report.ServerSample::commitMillis),
            ofServer("Loop lag, mean ms", Report.ServerSample::loopLagMillis));

    private static final List<Measure> GENERATOR = List.of(
            new Measure("Generator lag p99, ms", Report.Sample::generatorLagP99Millis),
            new Measure("Generator CPU, % of a core", Report.Sample::generatorCpuPercent));

    private HtmlReport() {}

    private static Measure ofServer(String title, Function<Report.ServerSample, Number> value) {
        return new Measure(
                title, sample -> sample.server() == null ? null : value.apply(sample.server()));
    }

    public static String of(Report report) {
        var page = new HtmlPage(
                "Parlor load test", report.passed() ? "Passed" : "Failed", report.passed());
        addTo(page, report);
        return page.toString();
    }

    /** Adds all about one run. */
    public static void addTo(HtmlPage page, Report report) {
        report.failures().forEach(page::emphasis);
        Summary.notes(report).forEach(page::paragraph);
        var headlines = new LinkedHashMap<String, String>();
        headlines.put("players", Summary.number(report.measured().mostConnected()));
        headlines.put("moves a second", Summary.number(report.measured().movesPerSecond()));
        headlines.put("latency p99", Summary.millis(report.measured().latency().p99Millis()));
        headlines.put(
                "errors and failed checks",
                Summary.number(Report.Trouble.total(Summary.troubles(report))));
        page.headlines(headlines);
        page.figures(latencyTable(report));
        page.paragraph(
                "Latency runs from when a move was due until its reply, and counts the moves that a stall held up. Uncorrected latency runs from sending, and does not.");
        page.facts("Results", Summary.facts(report));
        report.servers()
                .forEach(server -> page.facts(
                        "The server at " + URI.create(server.url()).getAuthority(),
                        Summary.facts(server)));
        var troubles = new LinkedHashMap<String, String>();
        Summary.troubles(report)
                .forEach((kind, trouble) -> troubles.put(
                        kind,
                        Summary.number(trouble.count()) + ". The first: " + trouble.example()));
        if (!troubles.isEmpty()) {
            page.facts("Errors by kind", troubles);
        }
        page.heading("Second by second");
        page.paragraph("The ramp is shaded, and is left out of the figures above.");
        page.charts(charts(report));
        page.facts("Setup", setup(report));
    }

    private static List<List<String>> latencyTable(Report report) {
        var rows = new ArrayList<List<String>>();
        rows.add(List.of("In ms", "p50", "p90", "p99", "p99.9", "max"));
        Summary.latencies(report)
                .forEach((name, latency) -> rows.add(Stream.concat(
                                Stream.of(name),
                                Stream.of(
                                                latency.p50Millis(),
                                                latency.p90Millis(),
                                                latency.p99Millis(),
                                                latency.p999Millis(),
                                                latency.maxMillis())
                                        .map(millis -> latency.samples() == 0
                                                ? "-"
                                                : Summary.number(millis)))
                        .toList()));
        return rows;
    }

    private static List<Chart> charts(Report report) {
        List<Report.Sample> timeline = report.timeline();
        Function<Measure, Chart> alone = measure -> new Chart(
                measure.title(),
                List.of(new Chart.Series(measure.title(), timeline, measure.value())));
        var charts = new ArrayList<Chart>();
        charts.add(alone.apply(new Measure("Players connected", Report.Sample::connected)));
        charts.add(alone.apply(RATE));
        charts.add(new Chart(
                "Latency, ms",
                List.of(
                        new Chart.Series("p50", timeline, Report.Sample::p50Millis),
                        new Chart.Series("p99", timeline, Report.Sample::p99Millis))));
        charts.add(alone.apply(new Measure("Errors and failed checks", Report.Sample::errors)));
        Stream.concat(SERVER.stream(), GENERATOR.stream()).map(alone).forEach(charts::add);
        return charts;
    }

    /** The regressions are null if none were looked for. */
    public static String of(
            Comparison runs,
            String beforeName,
            String afterName,
            @Nullable List<String> regressions) {
        boolean passed = regressions == null || regressions.isEmpty();
        var page = new HtmlPage(
                "Two Parlor load tests",
                regressions == null ? null : passed ? "Passed" : "Regressed",
                passed);
        requireNonNullElse(regressions, List.<String>of()).forEach(page::emphasis);
        runs.cautions().forEach(page::paragraph);
        page.paragraph("Before is " + beforeName + ", and after is " + afterName + ".");
        page.figures(runs.table("Before", "After"));
        page.heading("Second by second");
        page.charts(Stream.concat(
                        Stream.of(
                                new Measure("Latency p50, ms", Report.Sample::p50Millis),
                                new Measure("Latency p99, ms", Report.Sample::p99Millis),
                                RATE,
                                GENERATOR.get(0)),
                        SERVER.stream())
                .map(measure -> new Chart(
                        measure.title(),
                        List.of(
                                new Chart.Series(
                                        beforeName, runs.before().timeline(), measure.value()),
                                new Chart.Series(
                                        afterName, runs.after().timeline(), measure.value()))))
                .toList());
        return page.toString();
    }

    private static Map<String, String> setup(Report report) {
        Report.Setup setup = report.setup();
        var rows = new LinkedHashMap<String, String>();
        rows.put(
                "Target",
                String.join(", ", setup.urls())
                        + (setup.spread() ? ", with each room's players dealt among them" : ""));
        rows.put("Started", report.startedAt().replaceFirst("\\.\\d+", ""));
        rows.put(
                "Tables",
                Summary.rooms(setup.rooms()) + " and " + Summary.number(setup.friends())
                        + " pairs of friends");
        if (setup.events() != null) {
            rows.put("Events", setup.events().describe());
        }
        rows.put(
                "Games",
                setup.games().entrySet().stream()
                        .map(game -> game.getKey()
                                + (game.getValue().isEmpty() ? "" : " " + game.getValue()))
                        .collect(Collectors.joining(", ")));
        rows.put("Think time", Summary.number(setup.thinkMillis()) + " ms");
        rows.put("Churn", setup.churn() + " reconnects a minute for each player");
        rows.put("Rated", Summary.rooms(setup.ratedRooms()) + " of registered players");
        rows.put("Seed", String.valueOf(setup.seed()));
        return rows;
    }
}
