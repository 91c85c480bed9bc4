package parlor.server.sheets;

import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

import parlor.server.files.TextFiles;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.List;

/** Reads CSV as spreadsheets save it. The separator is whichever one gives a header. */
record CsvFile(String fileName, Sheet.Columns columns, Charset encoding) {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

    Sheet read(byte[] file) {
        String text = TextFiles.read(file, encoding);
        for (char separator : SEPARATORS) {
            SheetBuilder sheet = parse(text, separator);
            if (sheet.hasHeader()) {
                return sheet.build();
            }
        }
        if (TextFiles.isUndecodable(text)) {
            // With no separator to go by, a row is a line.
            throw undecodable(TextFiles.firstUndecodableLine(text));
        }
        throw new SheetException(SheetBuilder.needsHeader(fileName, columns) + ".");
    }

    private SheetBuilder parse(String text, char separator) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .get();
        var sheet = new SheetBuilder(fileName, columns);
        long number = 1;
        long firstUndecodable = 0;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                List<String> cells = record.toList();
                if (firstUndecodable == 0 && cells.stream().anyMatch(TextFiles::isUndecodable)) {
                    firstUndecodable = number;
                }
                sheet.take(number, cells);
                if (firstUndecodable > 0 && sheet.hasHeader()) {
                    throw undecodable(firstUndecodable);
                }
                if (sheet.overflows(cells)) {
                    sheet.faults()
                            .add(
                                    number,
                                    "There are more cells than the header has. Put text that contains the separator in quotation marks.");
                }
                number++;
            }
        } catch (IOException | UncheckedIOException badQuotes) {
            if (sheet.hasHeader()) {
                throw sheet.faults()
                        .endingWith(
                                number,
                                "A cell that starts with a quotation mark must end with one, and any inside it must be doubled.");
            }
        }
        return sheet;
    }

    /** The first such row stands for all, as one cure puts them all right. */
    private SheetException undecodable(long row) {
        return new RowFaults(fileName).endingWith(row, TextFiles.undecodable(encoding));
    }
}
