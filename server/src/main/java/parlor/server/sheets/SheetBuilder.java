package parlor.server.sheets;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the header among rows of cells from any kind of file, and gathers the rows below it. */
final class SheetBuilder {

    private static final int ROWS_SEARCHED_FOR_HEADER = 1000;

    private final String fileName;
    private final Sheet.Columns columns;
    private final RowFaults faults;
    private final List<Sheet.Row> rows = new ArrayList<>();
    private final Map<String, Integer> positions = new HashMap<>();
    private final Set<String> headings = new HashSet<>();
    private int headerWidth;

    SheetBuilder(String fileName, Sheet.Columns columns) {
        this.fileName = fileName;
        this.columns = columns;
        faults = new RowFaults(fileName);
        headings.addAll(columns.optional());
    }

    static String needsHeader(String fileName, Sheet.Columns columns) {
        return fileName + " needs a header row with the columns "
                + String.join(" and ", columns.required());
    }

    void take(long number, List<String> untrimmed) {
        List<String> cells = untrimmed.stream().map(SheetBuilder::trimmed).toList();
        if (isHeader(number, cells)) {
            takeHeader(number, columns.namesOf(cells));
            headerWidth = cells.size();
        } else if (hasHeader() && !cells.stream().allMatch(String::isEmpty)) {
            takeRow(number, cells);
        }
    }

    /** Below a header, a row whose cells merely include "question" and "answer" is not another. */
    private boolean isHeader(long number, List<String> cells) {
        boolean possible = hasHeader()
                ? cells.stream()
                        .filter(cell -> !cell.isEmpty())
                        .map(columns::nameOf)
                        .allMatch(headings::contains)
                : number <= ROWS_SEARCHED_FOR_HEADER;
        return possible && columns.namesOf(cells).containsAll(columns.required());
    }

    private void takeHeader(long number, List<String> names) {
        headings.addAll(names);
        Stream.concat(columns.required().stream(), columns.optional().stream()).forEach(column -> {
            if (Collections.frequency(names, column) > 1) {
                throw faults.endingWith(
                        number,
                        "There are two " + column
                                + " columns. Keep one, and give each entry a row.");
            }
            positions.put(column, names.indexOf(column));
        });
    }

    private void takeRow(long number, List<String> cells) {
        faults.requireRoom(rows.size(), number);
        var byColumn = new HashMap<String, String>();
        positions.forEach((column, at) ->
                byColumn.put(column, at >= 0 && at < cells.size() ? cells.get(at) : ""));
        rows.add(new Sheet.Row(number, byColumn));
    }

    private static String trimmed(String cell) {
        return cell.replace('\u00A0', ' ').strip();
    }

    boolean hasHeader() {
        return headerWidth > 0;
    }

    /** Whether any of these cells lies to the right of the header's last. */
    boolean overflows(List<String> cells) {
        return hasHeader()
                && cells.stream()
                        .skip(headerWidth)
                        .anyMatch(cell -> !trimmed(cell).isEmpty());
    }

    RowFaults faults() {
        return faults;
    }

    Sheet build() {
        return new Sheet(fileName, List.copyOf(rows), faults);
    }
}
