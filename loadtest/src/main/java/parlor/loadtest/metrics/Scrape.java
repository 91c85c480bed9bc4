package parlor.loadtest.metrics;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One reading of a server's {@code /metrics}, in Prometheus's text format. */
final class Scrape {
    private static final Pattern LINE = Pattern.compile("([a-z][\\w:]*)(?:\\{(.*)})? (\\S+).*");
    private static final Pattern BOUND = Pattern.compile("le=\"([^\"]*)\"");

    private record Series(String labels, double value) {}

    final long atNanos;
    private final Map<String, List<Series>> byName = new HashMap<>();

    Scrape(String page, long atNanos) {
        this.atNanos = atNanos;
        page.lines()
                .map(LINE::matcher)
                .filter(Matcher::matches)
                .forEach(line -> byName.computeIfAbsent(line.group(1), name -> new ArrayList<>())
                        .add(new Series(
                                requireNonNullElse(line.group(2), ""), number(line.group(3)))));
    }

    private static double number(String text) {
        try {
            return Double.parseDouble(text.replace("Inf", "Infinity"));
        } catch (NumberFormatException notAMetric) {
            return Double.NaN;
        }
    }

    boolean has(String name) {
        return byName.containsKey(name);
    }

    /** Over all of a metric's series; 0 if it has none. */
    double sum(String name) {
        return sum(name, "");
    }

    /**
     * Over the series that have this label, such as {@code area="heap"}. Unknown values are left
     * out.
     */
    double sum(String name, String label) {
        return seriesOf(name).stream()
                .filter(series -> series.labels().contains(label) && series.value() >= 0)
                .mapToDouble(Series::value)
                .sum();
    }

    /** What a counter has gained, which is all of it if the server has started again. */
    double gain(String name, Scrape earlier) {
        return sum(name) - (isSameProcessAs(earlier) ? earlier.sum(name) : 0);
    }

    /** The most that any one series of a counter has gained. */
    double greatestGain(String name, Scrape earlier) {
        return seriesOf(name).stream()
                .mapToDouble(series -> series.value()
                        - (isSameProcessAs(earlier) ? earlier.sum(name, series.labels()) : 0))
                .max()
                .orElse(0);
    }

    /** By each bucket's upper bound, how many a histogram has gained at or below it. */
    Map<Double, Double> bucketGains(String name, Scrape earlier) {
        var gains = new TreeMap<Double, Double>();
        for (Series bucket : seriesOf(name + "_bucket")) {
            Matcher bound = BOUND.matcher(bucket.labels());
            if (bound.find()) {
                double before = isSameProcessAs(earlier)
                        ? earlier.sum(name + "_bucket", bucket.labels())
                        : 0;
                gains.merge(number(bound.group(1)), bucket.value() - before, Double::sum);
            }
        }
        return gains;
    }

    private boolean isSameProcessAs(Scrape other) {
        return sum("process_start_time_seconds") == other.sum("process_start_time_seconds");
    }

    private List<Series> seriesOf(String name) {
        return byName.getOrDefault(name, List.of());
    }
}
