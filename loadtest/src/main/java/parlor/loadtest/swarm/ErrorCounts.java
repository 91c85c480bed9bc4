package parlor.loadtest.swarm;

import parlor.loadtest.report.Report;

import java.util.Map;
import java.util.TreeMap;

/** Counts things that went wrong by kind, and keeps the first of each as an example. */
final class ErrorCounts {
    private final Map<String, Report.Trouble> byKind = new TreeMap<>();

    synchronized void add(String kind, String example) {
        byKind.merge(
                kind,
                new Report.Trouble(1, example),
                (first, next) -> new Report.Trouble(first.count() + 1, first.example()));
    }

    synchronized Map<String, Report.Trouble> byKind() {
        return new TreeMap<>(byKind);
    }

    long total() {
        return Report.Trouble.total(byKind());
    }
}
