package parlor.server.memes;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_16;

import com.code_intelligence.jazzer.junit.FuzzTest;

import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

import parlor.server.errors.PackException;
import parlor.server.pictures.Photos;
import parlor.server.pictures.PictureCleaner;
import parlor.server.pictures.PictureException;
import parlor.server.sheets.SheetException;
import parlor.server.sheets.Workbooks;
import parlor.server.testing.Seeds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A host's files make a playable pack, or a complaint in words. */
class PackFuzzTest {
    private static Path folder;

    @BeforeAll
    static void makeFolder(@TempDir Path scratch) throws IOException {
        folder = SamplePack.in(scratch);
    }

    static Stream<Arguments> sheet() {
        return Stream.concat(
                Seeds.of(SamplePack.SHEET, "\uFEFFImage;Caption\r\n.\\CAT.png;x\r\n../a;y"),
                Seeds.ofBytes(Stream.of(SamplePack.SHEET.getBytes(UTF_16))));
    }

    @MethodSource
    @FuzzTest
    void sheet(byte[] bytes) throws IOException {
        Files.write(folder.resolve(CaptionSheet.FILE_NAME), bytes);
        try (var draft = SamplePack.draftOf(folder)) {
            assertThat(draft.pack().pictures()).hasSizeBetween(2, 4);
        } catch (PackException refused) {
            assertThat(refused.getMessage()).contains(CaptionSheet.FILE_NAME);
        }
    }

    static Stream<Arguments> workbook() throws IOException {
        return Seeds.ofBytes(Stream.of(Workbooks.of(book -> {
            var tab = book.newWorksheet("Pets");
            tab.value(0, 0, "image");
            tab.value(0, 1, "caption");
            tab.value(1, 1, 0.5);
        })));
    }

    @MethodSource
    @FuzzTest
    void workbook(byte[] bytes) {
        try {
            assertThat(CaptionSheet.read(CaptionSheet.WORKBOOK_NAME, bytes, UTF_16)
                            .rows())
                    .doesNotContainNull();
        } catch (SheetException refused) {
            assertThat(refused.getMessage()).startsWith(CaptionSheet.WORKBOOK_NAME);
        }
    }

    static Stream<Arguments> picture() throws IOException {
        var pictures = new ArrayList<byte[]>();
        for (String name : List.of("cat.png", "dog.jpg", "fox.gif", "owl.webp")) {
            pictures.add(Files.readAllBytes(folder.resolve(name)));
        }
        for (String format :
                List.of("jpeg", "png", "gif", "webp", "animated.webp", "animated.png")) {
            pictures.add(Photos.withMetadata(Photos.plain(format), 6));
        }
        return Seeds.ofBytes(pictures.stream());
    }

    @MethodSource
    @FuzzTest
    void picture(byte[] bytes) {
        try {
            assertThat(PictureCleaner.salvage(bytes).contentType())
                    .isIn("image/png", "image/jpeg", "image/gif", "image/webp");
            byte[] clean = PictureCleaner.clean(bytes).bytes();
            assertThat(PictureCleaner.salvage(clean).bytes()).isEqualTo(clean);
        } catch (PictureException refused) {
            assertThat(refused.getMessage()).startsWith("is ");
        }
    }
}
