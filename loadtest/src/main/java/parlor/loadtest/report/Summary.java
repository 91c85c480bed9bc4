package parlor.loadtest.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** A report in words, for the terminal and the page alike. */
public final class Summary {
    private Summary() {}

    public static String progress(Report.Sample sample, int players) {
        Double p99 = sample.p99Millis();
        return String.format(
                Locale.ROOT,
                "%5.0f s %-4s  %,d/%,d connected  %,7.0f moves/s  p99 %9s  %,d errors",
                sample.second(),
                sample.ramping() ? "ramp" : "",
                sample.connected(),
                players,
                sample.movesPerSecond(),
                p99 == null ? "-" : millis(p99),
                sample.errors());
    }

    public static List<String> lines(Report report) {
        var lines = new ArrayList<String>();
        facts(report).forEach((name, fact) -> lines.add("%-16s %s".formatted(name, fact)));
        troubles(report)
                .forEach((kind, trouble) -> lines.add("  %s x %s: %s"
                        .formatted(
                                kind,
                                trouble.count(),
                                trouble.example().replaceAll("\\p{Cc}", " "))));
        lines.addAll(report.advice());
        lines.add(report.passed() ? "PASSED" : "FAILED");
        report.failures().forEach(failure -> lines.add("  " + failure));
        return lines;
    }

    static Map<String, Report.Trouble> troubles(Report report) {
        var troubles = new LinkedHashMap<>(report.violations());
        troubles.putAll(report.errors());
        return troubles;
    }

    static Map<String, String> facts(Report report) {
        Report.Measured measured = report.measured();
        Report.Totals totals = report.totals();
        Report.Generator generator = report.generator();
        var facts = new LinkedHashMap<String, String>();
        facts.put(
                "Sign-up",
                "%s players in %s s, before play"
                        .formatted(
                                number(report.signUp().players()),
                                number(report.signUp().seconds())));
        facts.put(
                "Connected",
                "%s to %s of %s players"
                        .formatted(
                                number(measured.leastConnected()),
                                number(measured.mostConnected()),
                                number(report.setup().players())));
        facts.put(
                "Moves",
                "%s a second (%s in %s s)"
                        .formatted(
                                number(measured.movesPerSecond()),
                                number(measured.moves()),
                                number(measured.seconds())));
        facts.put("Latency", percentiles(measured.latency()));
        facts.put("Uncorrected", percentiles(measured.uncorrectedLatency()));
        facts.put(
                "Matches",
                totals.games().entrySet().stream()
                        .map(game ->
                                game.getKey() + " " + number(game.getValue().matches()))
                        .collect(Collectors.joining(", ")));
        if (report.setup().friends() > 0) {
            facts.put(
                    "Friends",
                    "%s invites accepted, %s presence updates"
                            .formatted(
                                    number(totals.invitesAccepted()),
                                    number(totals.presenceUpdates())));
        }
        if (totals.reconnects().samples() > 0) {
            facts.put("Reconnect time", percentiles(totals.reconnects()));
        }
        facts.put(
                "Verified",
                "%s views and %s reconnects: %s"
                        .formatted(
                                number(totals.viewsChecked()),
                                number(totals.reconnects().samples()),
                                report.violations().isEmpty()
                                        ? "no gap, no double, nothing lost"
                                        : number(Report.Trouble.total(report.violations()))
                                                + " FAILED"));
        facts.put(
                "Generator",
                "%s: lag p99 %s, busiest thread %s%%, CPU %s%% of a core"
                        .formatted(
                                generator.wasTheLimit() ? "WAS A LIMIT" : "not the limit",
                                millis(generator.lag().p99Millis()),
                                number(generator.busiestThreadPercent()),
                                number(generator.cpuPercent())));
        facts.put("Errors", number(Report.Trouble.total(report.errors())));
        return facts;
    }

    private static String percentiles(Report.Latency latency) {
        return latency.samples() == 0
                ? "no samples"
                : "p50 %s, p90 %s, p99 %s, p99.9 %s, max %s"
                        .formatted(
                                millis(latency.p50Millis()),
                                millis(latency.p90Millis()),
                                millis(latency.p99Millis()),
                                millis(latency.p999Millis()),
                                millis(latency.maxMillis()));
    }

    static String millis(double millis) {
        return number(millis) + " ms";
    }

    static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    static String number(double value) {
        return String.format(
                Locale.ROOT, value >= 100 || value == Math.rint(value) ? "%,.0f" : "%.1f", value);
    }
}
