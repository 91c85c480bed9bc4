package parlor.server.sheets;

import parlor.protocol.TextRule;
import parlor.server.errors.Refusal;
import parlor.server.text.Text;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * The rows below a sheet's header, without the empty ones.
 *
 * @param faults those found so far, for the caller to add its own to
 */
public record Sheet(String fileName, List<Row> rows, RowFaults faults) {
    public static final int MAX_ROWS = 20_000;

    /** Those further right are not read. */
    static final int MAX_COLUMNS = 256;

    private static final int LONGEST_HEADING = 200;

    /** What a host's workbook may unpack to. */
    public static final int MAX_UNPACKED_MEGABYTES = 50;

    /**
     * The columns to read, by their names in lower case. The header is the row with all required.
     *
     * @param aliases gives the name for a heading in lower case, which people word in many ways
     */
    public record Columns(
            List<String> required, List<String> optional, UnaryOperator<String> aliases) {
        public Columns(List<String> required, List<String> optional) {
            this(required, optional, heading -> heading);
        }

        /** The columns that these cells would head. */
        public List<String> namesOf(List<String> cells) {
            return cells.stream().limit(MAX_COLUMNS).map(this::nameOf).toList();
        }

        public String nameOf(String cell) {
            return cell.isEmpty() || cell.length() > LONGEST_HEADING
                    ? ""
                    : aliases.apply(Text.caselessKey(cell));
        }
    }

    /**
     * One row.
     *
     * @param number as a spreadsheet counts, from 1
     */
    public record Row(long number, Map<String, String> cells) {
        /** Blank if the cell or its column is missing. */
        public String cell(String column) {
            return cells.getOrDefault(column, "");
        }
    }

    /**
     * Reads an Excel workbook if the name ends in {@code .xlsx}, and otherwise CSV.
     *
     * @param encoding that of a CSV file without a byte-order mark
     * @throws SheetException if the file cannot be read as rows, or has no header
     */
    public static Sheet read(String fileName, byte[] file, Charset encoding, Columns columns) {
        return read(fileName, file, encoding, columns, MAX_UNPACKED_MEGABYTES);
    }

    public static Sheet read(
            String fileName,
            byte[] file,
            Charset encoding,
            Columns columns,
            int maxUnpackedMegabytes) {
        return isWorkbook(fileName)
                ? new ExcelFile(fileName, columns, maxUnpackedMegabytes).read(file)
                : new CsvFile(fileName, columns, encoding).read(file);
    }

    public static boolean isWorkbook(String fileName) {
        return fileName.toLowerCase(Locale.ROOT).endsWith(".xlsx");
    }

    /**
     * A cell as {@link Text#line} makes it, or else throws the {@link Refusal} that says why not.
     */
    public static String line(String what, String cell, int maxLength) {
        if (cell.contains("\uFFFD")) {
            throw new Refusal(
                    TextRule.CODE,
                    what
                            + " has a character that was garbled before the file was saved. Type it again.");
        }
        return Text.line(what, cell, maxLength);
    }
}
