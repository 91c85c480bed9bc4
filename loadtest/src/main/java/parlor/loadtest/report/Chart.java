package parlor.loadtest.report;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A line chart of timelines, as SVG. A second series is dashed. */
record Chart(String title, List<Series> series) {
    /** One line, which has a gap wherever its value is null. */
    record Series(
            String name,
            List<Report.Sample> timeline,
            Function<Report.Sample, @Nullable Number> value) {
        Stream<Number> values() {
            return timeline.stream().map(value).filter(Objects::nonNull);
        }
    }

    private static final int LEFT = 52;
    private static final int TOP = 10;
    private static final int WIDTH = 390;
    private static final int HEIGHT = 150;

    boolean hasValues() {
        return series.stream().allMatch(line -> line.values().findAny().isPresent());
    }

    String draw() {
        List<Report.Sample> timeline =
                series.stream().flatMap(line -> line.timeline().stream()).toList();
        double end = Math.max(
                1, timeline.stream().mapToDouble(Report.Sample::second).max().orElse(0));
        double ramp = timeline.stream()
                .filter(Report.Sample::ramping)
                .mapToDouble(Report.Sample::second)
                .max()
                .orElse(0);
        double most = series.stream()
                .flatMap(Series::values)
                .mapToDouble(Number::doubleValue)
                .max()
                .orElse(0);
        double rise = tick(most / 4);
        double top = rise * Math.max(1, Math.ceil(most / rise));
        var svg = new StringBuilder("<figure><figcaption>" + title);
        for (int i = 0; series.size() > 1 && i < series.size(); i++) {
            svg.append("<span class=\"key s" + i + "\">"
                    + HtmlPage.escape(series.get(i).name()) + "</span>");
        }
        svg.append("</figcaption><svg viewBox=\"0 0 460 185\" role=\"img\" aria-label=\"" + title
                + ", at most " + Summary.number(most) + "\">");
        svg.append(format(
                "<rect class=\"ramp\" x=\"%d\" y=\"%d\" width=\"%.1f\" height=\"%d\"/>",
                LEFT, TOP, WIDTH * ramp / end, HEIGHT));
        for (double value = 0; value <= top; value += rise) {
            double y = TOP + HEIGHT * (1 - value / top);
            svg.append(format(
                    "<path class=\"grid\" d=\"M%d %.1fh%d\"/><text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%s</text>",
                    LEFT, y, WIDTH, LEFT - 6, y + 4, Summary.number(value)));
        }
        for (double second = 0; second <= end; second += tick(end / 6)) {
            svg.append(format(
                    "<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">%s s</text>",
                    LEFT + WIDTH * second / end, TOP + HEIGHT + 18, Summary.number(second)));
        }
        for (int i = 0; i < series.size(); i++) {
            svg.append("<path class=\"line s" + i + "\" d=\"" + path(series.get(i), end, top)
                    + "\"/>");
        }
        return svg + "</svg></figure>\n";
    }

    private static String path(Series line, double end, double top) {
        var path = new StringBuilder();
        boolean drawing = false;
        for (Report.Sample sample : line.timeline()) {
            Number value = line.value().apply(sample);
            if (value != null) {
                // The empty stroke makes a lone point show as a dot.
                path.append(format(
                        drawing ? "L%.1f %.1f" : "M%.1f %.1fh0",
                        LEFT + WIDTH * sample.second() / end,
                        TOP + HEIGHT * (1 - value.doubleValue() / top)));
            }
            drawing = value != null;
        }
        return path.toString();
    }

    /** The least of 1, 2, 5, 10, 20 and so on that is no smaller than this. */
    private static double tick(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(Math.max(1, least))));
        return power
                * IntStream.of(1, 2, 5)
                        .filter(factor -> factor * power >= least)
                        .findFirst()
                        .orElse(10);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
