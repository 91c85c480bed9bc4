package parlor.loadtest.capacity;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

import parlor.loadtest.report.HtmlPage;
import parlor.loadtest.report.HtmlReport;
import parlor.loadtest.report.Report;
import parlor.loadtest.report.Summary;
import parlor.protocol.Codec;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a search for a server's capacity found. Its JSON only ever gains fields.
 *
 * @param rooms the most that passed; 0 if no run did
 * @param failedRooms the fewest that failed twice; null if no number did
 * @param complete false if the search was cut short
 * @param runs in the order that they were made
 */
public record Capacity(
        int format,
        int rooms,
        int players,
        @Nullable Integer failedRooms,
        @Nullable Bottleneck gaveOut,
        boolean complete,
        List<Report> runs) {

    static Capacity of(
            @Nullable Report held, @Nullable Report failed, List<Report> runs, boolean complete) {
        return new Capacity(
                Report.FORMAT,
                held == null ? 0 : held.setup().rooms(),
                held == null ? 0 : held.setup().players(),
                failed == null ? null : failed.setup().rooms(),
                failed == null ? null : Bottleneck.of(failed),
                complete,
                List.copyOf(runs));
    }

    /** Whether it found a number of rooms that can be relied on. */
    public boolean passed() {
        return rooms > 0 && runs.stream().allMatch(run -> run.violations().isEmpty());
    }

    /** A row for each run, under a row of headings. */
    public List<List<String>> table() {
        return Stream.concat(
                        Stream.of(List.of("Rooms", "Moves/s", "p50", "p99", "Errors", "Result")),
                        runs.stream()
                                .map(run -> List.of(
                                        Summary.number(run.setup().rooms()),
                                        Summary.number(run.measured().movesPerSecond()),
                                        Summary.millis(run.measured().latency().p50Millis()),
                                        Summary.millis(run.measured().latency().p99Millis()),
                                        Summary.number(Report.Trouble.total(run.errors())),
                                        run.passed() ? "passed" : "failed")))
                .toList();
    }

    /** The answer, in sentences. */
    public List<String> findings() {
        var findings = new ArrayList<String>();
        findings.add(
                rooms == 0
                        ? "No run passed."
                        : "It holds %s%s, with %s players."
                                .formatted(
                                        complete && failedRooms != null ? "" : "at least ",
                                        Summary.rooms(rooms),
                                        Summary.number(players)));
        if (!complete) {
            findings.add("The search was cut short.");
        }
        failedRun()
                .ifPresent(
                        run -> findings.add("With " + Summary.rooms(run.setup().rooms())
                                + " it failed. " + String.join(" ", run.failures())));
        if (gaveOut != null) {
            findings.add("What gave out first: " + gaveOut.explanation());
        } else if (complete) {
            findings.add(
                    "Nothing gave out. To look further, raise --max-rooms, and ulimit -n if need be.");
        }
        return findings;
    }

    private Optional<Report> failedRun() {
        return runs.stream()
                .filter(run -> !run.passed() && Objects.equals(run.setup().rooms(), failedRooms))
                .reduce((earlier, later) -> later);
    }

    public String json() {
        return new String(new Codec().encode(this), UTF_8) + "\n";
    }

    /** The findings, and all about the run that failed, or else the last. */
    public String html() {
        var page = new HtmlPage("Parlor capacity", Summary.rooms(rooms), passed());
        findings().forEach(page::paragraph);
        page.figures(table());
        failedRun().or(() -> runs.stream().reduce((earlier, later) -> later)).ifPresent(run -> {
            page.heading("The run with " + Summary.rooms(run.setup().rooms()));
            HtmlReport.addTo(page, run);
        });
        return page.toString();
    }
}
