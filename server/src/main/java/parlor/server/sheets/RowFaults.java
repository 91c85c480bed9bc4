package parlor.server.sheets;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Gathers what is wrong with the rows of a sheet, so that a host can put it all right at once. */
public final class RowFaults {
    private final String fileName;
    private final Map<Long, List<String>> byRow = new TreeMap<>();

    RowFaults(String fileName) {
        this.fileName = fileName;
    }

    public void add(long row, String sentence) {
        byRow.computeIfAbsent(row, first -> new ArrayList<>()).add(sentence);
    }

    /** Throws a {@link SheetException} with every fault, if there is any. */
    public void requireNone() {
        if (!byRow.isEmpty()) {
            throw all();
        }
    }

    /** For a fault after which there is no reading on. */
    SheetException endingWith(long row, String sentence) {
        add(row, sentence);
        return all();
    }

    private SheetException all() {
        var lines = new ArrayList<String>();
        byRow.forEach((row, sentences) -> sentences.forEach(
                sentence -> lines.add(fileName + ", row " + row + ": " + sentence)));
        return new SheetException(lines);
    }
}
