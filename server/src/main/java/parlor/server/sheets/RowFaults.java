package parlor.server.sheets;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Gathers what is wrong with the rows of a sheet, so that a host can put it all right at once. */
public final class RowFaults {
    private final String fileName;
    private final String noun;
    private final Map<Long, List<String>> byRow = new TreeMap<>();

    public RowFaults(String fileName) {
        this(fileName, "row");
    }

    /** For a file whose entries go by another noun. */
    public RowFaults(String fileName, String noun) {
        this.fileName = fileName;
        this.noun = noun;
    }

    /** Throws if no row may follow so many. */
    public void requireRoom(int rowsSoFar, long row) {
        if (rowsSoFar == Sheet.MAX_ROWS) {
            throw endingWith(row, "A pack can have at most " + Sheet.MAX_ROWS + " " + noun + "s.");
        }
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
    public SheetException endingWith(long row, String sentence) {
        add(row, sentence);
        return all();
    }

    private SheetException all() {
        var lines = new ArrayList<String>();
        byRow.forEach((row, sentences) -> sentences.forEach(
                sentence -> lines.add(fileName + ", " + noun + " " + row + ": " + sentence)));
        return new SheetException(lines);
    }
}
