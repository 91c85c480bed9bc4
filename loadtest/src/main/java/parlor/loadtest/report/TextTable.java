package parlor.loadtest.report;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lines up rows of figures for a terminal. */
public final class TextTable {
    private TextTable() {}

    /** The first column is set to the left, and the others to the right. */
    public static List<String> lines(List<List<String>> rows) {
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(column -> {
                            String padding =
                                    " ".repeat(widths[column] - row.get(column).length());
                            return column == 0
                                    ? row.get(column) + padding
                                    : padding + row.get(column);
                        })
                        .collect(Collectors.joining("  "))
                        .stripTrailing())
                .toList();
    }
}
