package parlor.server.sheets;

import static java.util.Objects.requireNonNullElse;

import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.dhatim.fastexcel.reader.Cell;
import org.jspecify.annotations.Nullable;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives a workbook's cells as a spreadsheet shows them, and a formula as its last result. */
final class CellDisplay {
    /** These two formats follow the viewer's country, so they get the order that all can read. */
    private static final Map<Integer, String> LOCAL_DATES =
            Map.of(14, "yyyy-mm-dd", 22, "yyyy-mm-dd h:mm");

    /** How a workbook writes a character that XML cannot hold, such as a carriage return. */
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private final DataFormatter formatter = new DataFormatter(Locale.US);
    private final boolean countsFrom1904;

    CellDisplay(boolean countsFrom1904) {
        this.countsFrom1904 = countsFrom1904;
    }

    String of(@Nullable Cell cell) {
        if (cell == null || cell.getValue() == null) {
            return "";
        }
        if (cell.getValue() instanceof Boolean truth) {
            return truth ? "TRUE" : "FALSE";
        }
        if (cell.getValue() instanceof BigDecimal number) {
            int id = requireNonNullElse(cell.getDataFormatId(), 0);
            return formatter.formatRawCellContents(
                    number.doubleValue(), id, format(id, cell), countsFrom1904);
        }
        return ESCAPE.matcher(cell.getValue().toString())
                .replaceAll(escape -> Matcher.quoteReplacement(
                        Character.toString(Integer.parseInt(escape.group(1), 16))));
    }

    private static String format(int id, Cell cell) {
        String builtIn = requireNonNullElse(BuiltinFormats.getBuiltinFormat(id), "General");
        // The formats that POI has no pattern for are East Asian dates.
        return LOCAL_DATES.getOrDefault(
                id,
                requireNonNullElse(
                        cell.getDataFormatString(),
                        builtIn.startsWith("reserved") ? "yyyy-mm-dd" : builtIn));
    }
}
