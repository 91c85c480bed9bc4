package parlor.server.memes;

import parlor.server.sheets.Sheet;

import java.nio.charset.Charset;
import java.util.List;

/** The names and the columns of a pack's sheet. */
final class CaptionSheet {
    static final String FILE_NAME = "captions.csv";
    static final String WORKBOOK_NAME = "captions.xlsx";

    static final String IMAGE = "image";
    static final String CAPTION = "caption";
    static final String ALT = "alt";

    private CaptionSheet() {}

    static Sheet read(String fileName, byte[] file, Charset encoding) {
        return Sheet.read(
                fileName, file, encoding, new Sheet.Columns(List.of(IMAGE, CAPTION), List.of(ALT)));
    }
}
