package parlor.loadtest.capacity;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;

import parlor.loadtest.report.Report;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Reports of runs that never were, changed a field at a time. */
final class Runs {
    private static final String CALM = """
            {"format": 1, "passed": true, "failures": [], "errors": {}, "violations": {}, "timeline": [],
             "setup": {"rooms": 10, "players": 40, "thinkMillis": 1000, "games": {"spades": {}}},
             "measured": {"moves": 1000, "movesPerSecond": 100, "latency": {"samples": 1000, "p50Millis": 2, "p99Millis": 60}},
             "generator": {"wasTheLimit": false, "lag": {"p99Millis": 1}},
             "servers": [{"url": "http://node/metrics", "mostOpenFilesPercent": 5, "mostSqlWaiting": 0,
                          "cpu": {"cores": 2, "percent": 20, "busiestLoopPercent": 10, "machinePercent": 30},
                          "heap": {"limitMb": 256, "pausedPercent": 0.1},
                          "commits": {"p99WithinMillis": 2}, "loopLag": {"p99WithinMillis": 1}}]}""";

    private Runs() {}

    /** Each change is a JSON Pointer, an equals sign and the new value. */
    static Report with(String... changes) {
        try {
            var json = new ObjectMapper();
            JsonNode report = json.readTree(CALM);
            for (String change : changes) {
                String[] parts = change.split("=", 2);
                var path = JsonPointer.compile(parts[0]);
                ((ObjectNode) report.at(path.head()))
                        .set(path.last().getMatchingProperty(), json.readTree(parts[1]));
            }
            return Report.read(report.toString()).orElseThrow();
        } catch (IOException mistake) {
            throw new UncheckedIOException(mistake);
        }
    }
}
