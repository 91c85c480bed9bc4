package parlor.loadtest.report;

import static java.util.Objects.requireNonNull;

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
        Report.ServerSample server = sample.server();
        return String.format(
                        Locale.ROOT,
                        "%5.0f s %-4s  %,d/%,d connected  %,7.0f moves/s  p99 %9s  %,d errors",
                        sample.second(),
                        sample.ramping() ? "ramp" : "",
                        sample.connected(),
                        players,
                        sample.movesPerSecond(),
                        p99 == null ? "-" : millis(p99),
                        sample.errors())
                + (server == null
                        ? ""
                        : String.format(Locale.ROOT, "  server CPU %.0f%%", server.cpuPercent()));
    }

    public static List<String> lines(Report report) {
        var lines = new ArrayList<String>();
        facts(report).forEach((name, fact) -> lines.add("%-16s %s".formatted(name, fact)));
        latencies(report)
                .forEach((name, latency) ->
                        lines.add("%-16s %s".formatted(name, percentiles(latency))));
        troubles(report)
                .forEach((kind, trouble) -> lines.add("  %s x %s: %s"
                        .formatted(kind, trouble.count(), oneLine(trouble.example()))));
        for (Report.Server server : report.servers()) {
            lines.add("%-16s %s".formatted("Server", server.url()));
            facts(server).forEach((name, fact) -> lines.add("  %-14s %s".formatted(name, fact)));
        }
        lines.addAll(notes(report));
        lines.add(report.passed() ? "PASSED" : "FAILED");
        report.failures().forEach(failure -> lines.add("  " + failure));
        return lines;
    }

    /** What a reader should know before trusting the figures. */
    static List<String> notes(Report report) {
        var notes = new ArrayList<String>();
        if (report.wasCutShort()) {
            notes.add("The run was stopped early, after %s of %s measured seconds."
                    .formatted(
                            number(report.measured().seconds()),
                            number(report.setup().durationMillis() / 1000.0)));
        }
        notes.addAll(report.advice());
        return notes;
    }

    /** Such as "1 room" and "2 rooms". */
    public static String rooms(int count) {
        return number(count) + (count == 1 ? " room" : " rooms");
    }

    /** Text from a server or a file, made safe for a terminal. */
    public static String oneLine(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }

    static Map<String, String> facts(Report.Server server) {
        Report.Cpu cpu = server.cpu();
        var facts = new LinkedHashMap<String, String>();
        facts.put(
                "CPU",
                "%s%% of a core, %s us a move; busiest loop %s%%; its machine %s%% of %s cores"
                        .formatted(
                                number(cpu.percent()),
                                number(cpu.microsPerMove()),
                                number(cpu.busiestLoopPercent()),
                                number(cpu.machinePercent()),
                                cpu.cores()));
        facts.put(
                "Heap",
                "at most %s of %s MB; paused %s%% of the time"
                        .formatted(
                                number(server.heap().mostUsedMb()),
                                number(server.heap().limitMb()),
                                number(server.heap().pausedPercent())));
        facts.put(
                "Commits",
                delays(server.commits()) + "; " + number(server.writesPerCommit())
                        + " rooms in each");
        facts.put("Loop lag", delays(server.loopLag()));
        return facts;
    }

    public static String delays(Report.Delays delays) {
        Double bound = delays.p99WithinMillis();
        return delays.samples() == 0
                ? "no samples"
                : "mean " + millis(delays.meanMillis()) + ", p99 "
                        + (bound == null ? "over 5 s" : "within " + millis(bound));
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
        Report.Latency seating = totals.seating().latency();
        if (seating.samples() > 0) {
            facts.put(
                    "Seating",
                    "%s in %s s; each took p50 %s, p99 %s"
                            .formatted(
                                    rooms((int) seating.samples()),
                                    number(totals.seating().seconds()),
                                    millis(seating.p50Millis()),
                                    millis(seating.p99Millis())));
        }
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

        facts.put(
                "Matches",
                totals.games().entrySet().stream()
                        .map(game ->
                                game.getKey() + " " + number(game.getValue().matches())
                                        + (game.getValue().ratedMatches() == 0
                                                ? ""
                                                : " (" + number(game.getValue().ratedMatches())
                                                        + " rated)"))
                        .collect(Collectors.joining(", ")));
        if (report.setup().friends() > 0) {
            facts.put(
                    "Friends",
                    "%s invites accepted, %s presence updates"
                            .formatted(
                                    number(totals.invitesAccepted()),
                                    number(totals.presenceUpdates())));
        }

        if (report.setup().events() != null) {
            facts.put(
                    "Events",
                    "%s finished, and %s changes of round timed"
                            .formatted(
                                    number(totals.eventsFinished()),
                                    number(requireNonNull(measured.roundChanges())
                                            .samples())));
        }
        if (totals.silentSockets() > 0) {
            facts.put(
                    "Silent sockets",
                    number(totals.silentSockets()) + " given up, since a ping had no answer");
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

    static Map<String, Report.Latency> latencies(Report report) {
        Report.Measured measured = report.measured();
        var latencies = new LinkedHashMap<String, Report.Latency>();
        latencies.put("Latency", measured.latency());
        if (measured.games().size() > 1) {
            measured.games().forEach((game, latency) -> latencies.put("  " + game, latency));
        }
        latencies.put("Uncorrected", measured.uncorrectedLatency());
        if (measured.invites() != null && measured.presence() != null) {
            latencies.put("Invites", measured.invites());
            latencies.put("Presence", measured.presence());
        }
        if (measured.roundChanges() != null) {
            latencies.put("Next table", measured.roundChanges());
        }
        if (report.totals().reconnects().samples() > 0) {
            latencies.put("Reconnect time", report.totals().reconnects());
        }
        return latencies;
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

    public static String millis(double millis) {
        return number(millis) + " ms";
    }

    public static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    public static String number(double value) {
        return String.format(
                Locale.ROOT, value >= 100 || value == Math.rint(value) ? "%,.0f" : "%.1f", value);
    }
}
