package parlor.server.questions;

import parlor.games.api.packs.QuestionPack;
import parlor.server.errors.PackException;
import parlor.server.errors.Refusal;
import parlor.server.files.TextFiles;
import parlor.server.sheets.RowFaults;
import parlor.server.sheets.Sheet;
import parlor.server.sheets.SheetException;

import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A file of questions: a sheet with a header, flashcards, or Open Trivia DB's JSON.
 *
 * @param encoding that of a text file without a byte-order mark
 * @param maxUnpackedMegabytes what a workbook may unpack to
 */
public record QuestionFile(String name, Charset encoding, int maxUnpackedMegabytes) {
    private static final Pattern OTHER_FORMATS = Pattern.compile(
            "(?is).*\\.(xls|xlsm|xlsb|ods|numbers|apkg|colpkg|docx?|pdf|zip|jpe?g|png|gif|webp|hei[cf])");

    /** A host's file. */
    public static QuestionFile named(String name, Charset encoding) {
        return new QuestionFile(name, encoding, Sheet.MAX_UNPACKED_MEGABYTES);
    }

    /** Whether these bytes should be text, and are not in the encoding. */
    public boolean isUndecodable(byte[] file) {
        return !Sheet.isWorkbook(name)
                && !OTHER_FORMATS.matcher(name).matches()
                && TextFiles.isUndecodable(TextFiles.read(file, encoding));
    }

    /**
     * Its questions, each once.
     *
     * @throws PackException with every row that is wrong
     */
    public List<QuestionPack.Entry> read(byte[] file) {
        try {
            Sheet sheet = rowsOf(file);
            var entries = new LinkedHashMap<QuestionCheck.Key, QuestionPack.Entry>();
            for (Sheet.Row row : sheet.rows()) {
                try {
                    QuestionPack.Entry entry =
                            QuestionCheck.entryOf(QuestionColumns.questionIn(row));
                    entries.putIfAbsent(QuestionCheck.keyOf(entry), entry);
                } catch (Refusal fault) {
                    sheet.faults().add(row.number(), fault.getMessage());
                }
            }
            sheet.faults().requireNone();
            if (entries.isEmpty()) {
                throw new PackException(name + " has no questions.");
            }
            return List.copyOf(entries.values());
        } catch (SheetException faults) {
            throw new PackException(faults.problems());
        }
    }

    private Sheet rowsOf(byte[] file) {
        if (OTHER_FORMATS.matcher(name).matches()) {
            throw new SheetException(
                    name
                            + " is of a kind that Parlor cannot read. Save or export it as .xlsx, CSV or plain text.");
        }
        if (!Sheet.isWorkbook(name)) {
            String text = TextFiles.read(file, encoding);
            var cards = new FlashcardFile(name, text);
            boolean isJson = name.toLowerCase(Locale.ROOT).endsWith(".json")
                    || text.stripLeading().startsWith("{\"");
            if (isJson || cards.isCards()) {
                if (TextFiles.isUndecodable(text)) {
                    throw new RowFaults(name, isJson ? "line" : "row")
                            .endingWith(
                                    TextFiles.firstUndecodableLine(text),
                                    TextFiles.undecodable(encoding));
                }
                return isJson ? new OpenTriviaFile(name).read(text) : cards.read();
            }
        }
        return Sheet.read(name, file, encoding, QuestionColumns.ALL, maxUnpackedMegabytes);
    }
}
