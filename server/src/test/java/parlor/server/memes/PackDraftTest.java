package parlor.server.memes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.games.api.packs.PicturePack;
import parlor.server.errors.PackException;
import parlor.server.pictures.Photos;
import parlor.server.sheets.Workbooks;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reading a host's folder: what is forgiven, and what is named as wrong. */
class PackDraftTest {
    @TempDir
    Path scratch;

    private Path folder;
    private PicturePack plain;

    @BeforeEach
    void makeFolder() throws IOException {
        folder = SamplePack.in(scratch);
        plain = SamplePack.draftOf(folder).pack();
    }

    @Test
    void picturesAreJudgedByTheirBytes() throws IOException {
        Files.move(folder.resolve("cat.png"), folder.resolve("cat.jpg"));
        PackDraft draft = draft(SamplePack.SHEET.replace("cat.png", "cat.jpg"));
        assertThat(draft.pack().pictures())
                .map(picture -> draft.file(picture.hash()).contentType())
                .containsExactly("image/png", "image/jpeg", "image/gif", "image/webp");
        assertThat(plain.name()).isEqualTo("Pets");
        assertThat(plain.pictures().get(0).alt()).isEqualTo("A cat in a sink");
        assertThat(plain.captions())
                .startsWith("Et tu, café?", "It’s fine", "Who; me?", "I said \"sit\"");
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, ;, true",
        "UTF-16LE, '\t', true",
        "UTF-16BE, ;, true",
        "UTF-32LE, ;, true",
        "UTF-8, |, false"
    })
    void aSheetReadsTheSameHoweverASpreadsheetSavesIt(
            String charset, String separator, boolean mark) throws IOException {
        String sheet = """
                Our pets, 2030|||
                |||
                Notes| CAPTION |Image|Alt
                |Et tu, café?|cat.png|A cat in a sink
                Gran's|It’s   fine | cat.png|

                |"Who; me?"|dog.jpg|
                |"I said
                ""sit"\""|dog.jpg|
                |Not again|fox.gif|
                |Monday|fox.gif|
                |||
                |Hoo dis|owl.webp|
                |Night shift|owl.webp""";
        Files.writeString(
                folder.resolve("captions.csv"),
                (mark ? "\uFEFF" : "") + sheet.replace("|", separator).replace("\n", "\r\n"),
                Charset.forName(charset));
        assertThat(SamplePack.draftOf(folder).pack()).isEqualTo(plain);
    }

    @Test
    void namesMatchInAnyCaseOrFormAndRepeatsCountOnce() throws IOException {
        Files.createDirectory(folder.resolve("Trip"));
        // As a Mac spells it, through a URI so that the locale does not matter.
        Files.copy(
                folder.resolve("cat.png"),
                Path.of(URI.create(folder.toUri() + "Trip/Zoe%CC%88.PNG")));
        Files.createSymbolicLink(folder.resolve("link.png"), Path.of("cat.png"));
        assertThat(draft(SamplePack.SHEET + "trip\\zoë.png,IT’S FINE\n./link.png,It’s fine\n")
                        .pack())
                .isEqualTo(plain);
        assertThat(draft(SamplePack.SHEET + "fox.gif,hoo DIS")
                        .pack()
                        .pictures()
                        .get(2)
                        .best())
                .containsExactly("Not again", "Monday", "Hoo dis");
    }

    @Test
    void aSheetInAnotherEncodingIsRefusedUntilThatIsNamed() throws IOException {
        Charset mac = Charset.forName("x-MacRoman");
        Files.writeString(folder.resolve("captions.csv"), SamplePack.SHEET, mac);
        assertThatThrownBy(() -> SamplePack.draftOf(folder))
                .isInstanceOf(PackException.class)
                .hasMessageStartingWith("captions.csv, row 2: The text is not UTF-8.");
        assertThat(new PackDraft(folder, null, mac, notice -> {}).pack()).isEqualTo(plain);
    }

    @Test
    void aWorkbookIsReadUnlessThereIsACsvFileToo() throws IOException {
        Files.write(folder.resolve("Captions.XLSX"), Workbooks.of(book -> {
            var tab = book.newWorksheet("Pets");
            List<String> images = List.of("cat.png", "dog.jpg", "fox.gif", "owl.webp");
            tab.value(0, 0, "Image");
            tab.value(0, 1, "Caption");
            for (int row = 1; row <= 8; row++) {
                tab.value(row, 0, images.get(row % 4));
                tab.value(row, 1, 1960 + row);
            }
        }));
        var notices = new ArrayList<String>();
        assertThat(new PackDraft(folder, null, UTF_8, notices::add).pack()).isEqualTo(plain);
        assertThat(notices).singleElement().asString().contains("only captions.csv is read");

        Files.delete(folder.resolve("captions.csv"));
        assertThat(SamplePack.draftOf(folder).pack().captions()).hasSize(8).contains("1961");
        Files.delete(folder.resolve("dog.jpg"));
        assertThatThrownBy(() -> SamplePack.draftOf(folder))
                .hasMessageStartingWith("captions.xlsx, row 2: There is no file");
    }

    @Test
    void everyBadRowIsNamedAtOnce() throws IOException {
        Path outside = Files.copy(folder.resolve("cat.png"), scratch.resolve("outside.png"));
        Files.createSymbolicLink(folder.resolve("link.png"), outside);
        byte[] png = Files.readAllBytes(outside);
        Files.write(folder.resolve("huge.png"), Arrays.copyOf(png, (10 << 20) + 1));
        Files.write(folder.resolve("half.png"), Arrays.copyOf(png, png.length / 2));
        Files.write(folder.resolve("lonely.png"), Photos.plain("png"));
        Files.write(folder.resolve("vast.png"), Photos.pngClaiming(9000, 9000));
        Files.writeString(folder.resolve("page.png"), "<svg/>");
        String rows = """

                gone.png,One
                ../outside.png,One
                link.png,One
                %s,One
                huge.png,One
                half.png,One
                page.png,One
                lonely.png,One
                lonely.png,ONE
                ,One
                cat.png,
                cat.png,%s
                cat.png,One, two, three
                vast.png,One
                """.formatted(outside, "a".repeat(201));
        assertThat(problems(SamplePack.SHEET + rows))
                .zipSatisfy(
                        List.of(
                                "row 11: There is no file \"gone.png\"",
                                "row 12: \"../outside.png\" leads outside",
                                "row 13: \"link.png\" leads outside",
                                "row 14: \"" + outside + "\" leads outside",
                                "row 15: \"huge.png\" is too large: it has 10.1 MB",
                                "row 16: \"half.png\" is cut short",
                                "row 17: \"page.png\" is not a JPEG, PNG, GIF or WebP",
                                "row 18: \"lonely.png\" has only one caption",
                                "row 20: The image cell is empty",
                                "row 21: A caption cannot be blank",
                                "row 22: A caption can have at most 200",
                                "row 23: There are more cells",
                                "row 24: \"vast.png\" is too large: it has 9,000 x 9,000 pixels"),
                        (problem, start) ->
                                assertThat(problem).startsWith("captions.csv, " + start));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "cat.png,One/cat.png,Two | needs a header row",
                "image,caption | no rows below its header",
                "image,caption,caption/cat.png,One,Two | row 1: There are two caption columns",
                "image,caption/cat.png,\"One/cat.png,Two | row 2: A cell that starts with a quotation mark",
                "image,caption/cat.png,One/cat.png,Two | row 2: A round needs 5 captions"
            })
    void aSheetThatCannotMakeAGameSaysWhy(String sheet, String reason) {
        assertThat(problems(sheet.replace('/', '\n')))
                .singleElement()
                .asString()
                .contains(reason);
    }

    private PackDraft draft(String sheet) throws IOException {
        Files.writeString(folder.resolve("captions.csv"), sheet);
        return SamplePack.draftOf(folder);
    }

    private List<String> problems(String sheet) {
        return catchThrowableOfType(PackException.class, () -> draft(sheet))
                .getMessage()
                .lines()
                .toList();
    }
}
