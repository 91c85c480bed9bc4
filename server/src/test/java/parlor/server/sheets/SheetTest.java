package parlor.server.sheets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import org.dhatim.fastexcel.VisibilityState;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Text is read as it was meant or refused, and a workbook's cells are what it shows. */
class SheetTest {
    private static final Sheet.Columns COLUMNS =
            new Sheet.Columns(List.of("question", "answer"), List.of());

    @ParameterizedTest
    @CsvSource({
        "x-MacRoman, Crème brûlée",
        "windows-1252, It’s “fine”",
        "windows-1251, Доброе утро",
        "windows-1250, Żółć",
        "Shift_JIS, おはよう",
        "GBK, 早上好"
    })
    void anotherEncodingGetsTheRowTheCauseAndBothCures(Charset encoding, String answer) {
        byte[] file = "question;answer\n\"Two\nlines\";One\n\nWhat?;%s\nAgain?;%1$s"
                .formatted(answer)
                .getBytes(encoding);
        assertThatThrownBy(() -> Sheet.read("quiz.csv", file, UTF_8, COLUMNS))
                .hasMessageStartingWith("quiz.csv, row 4: The text is not UTF-8.")
                .hasMessageContainingAll("Save the file as UTF-8", "--encoding NAME")
                .hasMessageNotContaining("row 5");
        assertThat(answers(Sheet.read("quiz.csv", file, encoding, COLUMNS)))
                .containsExactly("One", answer, answer);
    }

    @ParameterizedTest
    @CsvSource({"UTF-16LE, question", "windows-1252, Café/question", "windows-1251, вопрос"})
    void theEncodingIsBlamedEvenWhereItHidesTheHeader(Charset encoding, String start) {
        byte[] file = (start.replace('/', '\n') + ",answer\nWho?,Me").getBytes(encoding);
        assertThatThrownBy(() -> Sheet.read("quiz.csv", file, UTF_8, COLUMNS))
                .hasMessageStartingWith("quiz.csv, row 1: The text is not UTF-8.");
    }

    @Test
    void aByteOrderMarkOutranksTheEncodingNamed() {
        byte[] file = "question,answer\nWhere?,Köln".getBytes(UTF_16);
        assertThat(answers(Sheet.read("quiz.csv", file, Charset.forName("KOI8-R"), COLUMNS)))
                .containsExactly("Köln");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1969 | General | 1969",
                "0.30000000000000004 | General | 0.3",
                "0.5 | 0% | 50%",
                "1234.5 | #,##0.00 | 1,234.50",
                "7 | 000 | 007",
                "1.75 | # ?/? | 1 3/4",
                "-3 | \"£\"0.00;(\"£\"0.00);\"none\" | (£3.00)",
                "25404 | d mmmm yyyy | 20 July 1969",
                "0.75 | h:mm AM/PM | 6:00 PM"
            })
    void aNumberIsWhatItsCellShows(double value, String format, String shown) throws IOException {
        byte[] file = Workbooks.of(book -> {
            Worksheet tab = withHeader(book.newWorksheet("Quiz"));
            tab.value(1, 1, value);
            tab.style(1, 1).format(format).set();
        });
        assertThat(answers(workbook(file))).containsExactly(shown);
    }

    @Test
    void theFirstVisibleSheetWithAHeaderIsReadAndKeepsItsRowNumbers() throws IOException {
        byte[] file = Workbooks.of(book -> {
            book.newWorksheet("Notes").value(0, 0, "Read me");
            Worksheet old = withHeader(book.newWorksheet("Old"));
            old.value(1, 1, "Stale");
            old.setVisibilityState(VisibilityState.HIDDEN);
            Worksheet tab = withHeader(book.newWorksheet("Quiz"));
            tab.value(2, 1, true);
            tab.value(5, 1, "Привет_x000D_\nвсем");
            tab.value(5, 7, "A remark beside the table");
        });
        Sheet sheet = workbook(file);
        sheet.faults().requireNone();
        assertThat(sheet.rows())
                .extracting(Sheet.Row::number, row -> row.cell("answer"))
                .containsExactly(tuple(3L, "TRUE"), tuple(6L, "Привет\r\nвсем"));
    }

    @Test
    void aWorkbookThatCannotBeReadSaysWhy() throws IOException {
        var bomb = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bomb)) {
            for (String name : List.of("xl/sharedStrings.xml", "xl/styles.xml")) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(new byte[26 << 20]);
            }
        }
        assertThatThrownBy(() -> workbook(bomb.toByteArray()))
                .hasMessageContaining("unpacks to more than 50 MB");
        assertThatThrownBy(() -> workbook("question,answer".getBytes(UTF_8)))
                .hasMessageContaining("is not an Excel workbook");
        assertThatThrownBy(() -> workbook(Workbooks.of(book -> book.newWorksheet("Empty"))))
                .hasMessage("quiz.xlsx needs a header row with the columns question and answer.");
    }

    private static Worksheet withHeader(Worksheet tab) {
        tab.value(0, 0, "Question");
        tab.value(0, 1, "Answer");
        return tab;
    }

    private static Sheet workbook(byte[] file) {
        return Sheet.read("quiz.xlsx", file, UTF_8, COLUMNS);
    }

    private static List<String> answers(Sheet sheet) {
        return sheet.rows().stream().map(row -> row.cell("answer")).toList();
    }
}
