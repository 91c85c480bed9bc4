package parlor.server.sheets;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The rows below a sheet's header, without the empty ones.
 *
 * @param faults those found so far, for the caller to add its own to
 */
public record Sheet(String fileName, List<Row> rows, RowFaults faults) {
    /**
     * The columns to read, by their names in lower case. The header is the row with all required.
     */
    public record Columns(List<String> required, List<String> optional) {}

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
        return fileName.toLowerCase(Locale.ROOT).endsWith(".xlsx")
                ? new ExcelFile(fileName, columns).read(file)
                : new CsvFile(fileName, columns, encoding).read(file);
    }
}
