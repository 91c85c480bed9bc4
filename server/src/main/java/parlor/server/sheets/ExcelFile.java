package parlor.server.sheets;

import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.SheetVisibility;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.stream.Stream;

/** Reads an {@code .xlsx} workbook: the first of its visible sheets that has a header. */
record ExcelFile(String fileName, Sheet.Columns columns, int maxUnpackedMegabytes) {

    Sheet read(byte[] file) {
        try {
            checkUnpackedSize(file);
            try (var workbook = new ReadableWorkbook(
                    new ByteArrayInputStream(file), new ReadingOptions(true, false))) {
                return firstWithHeader(workbook);
            }
        } catch (SheetException explained) {
            throw explained;
        } catch (IOException | RuntimeException unreadable) {
            // The reader throws all kinds of unchecked exceptions at bad XML.
            throw new SheetException(
                    fileName
                            + " is damaged, has a password, or is not an Excel workbook. Save it again as .xlsx, without a password.");
        }
    }

    /** Counts what comes out, since the sizes that a zip states can be false. */
    private void checkUnpackedSize(byte[] file) throws IOException {
        long left = (long) maxUnpackedMegabytes << 20;
        try (ZipFile zip = ZipFile.builder().setByteArray(file).get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                try (InputStream content = zip.getInputStream(entry)) {
                    left -= IOUtils.skip(content, left + 1);
                }
                if (left < 0) {
                    throw new SheetException(fileName + " is too large: it unpacks to more than "
                            + maxUnpackedMegabytes + " MB. Copy the rows into a new workbook.");
                }
            }
        }
    }

    private Sheet firstWithHeader(ReadableWorkbook workbook) throws IOException {
        var display = new CellDisplay(workbook.isDate1904());
        for (var tab : workbook.getSheets().toList()) {
            if (tab.getVisibility() != SheetVisibility.VISIBLE) {
                continue;
            }
            var sheet = new SheetBuilder(fileName, columns);
            try (Stream<Row> rows = tab.openStream()) {
                rows.forEach(row -> sheet.take(
                        row.getRowNum(),
                        row.stream().limit(Sheet.MAX_COLUMNS).map(display::of).toList()));
            }
            if (sheet.hasHeader()) {
                return sheet.build();
            }
        }
        throw new SheetException(SheetBuilder.needsHeader(fileName, columns) + ".");
    }
}
