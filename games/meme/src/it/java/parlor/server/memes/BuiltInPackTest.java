package parlor.server.memes;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

import parlor.games.api.packs.PicturePack;
import parlor.server.sheets.Sheet;
import parlor.server.testing.TestServer;
import parlor.server.text.Text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

import javax.xml.parsers.DocumentBuilderFactory;

/** The pack that comes with Parlor is large enough, and each picture stands on its own. */
class BuiltInPackTest {
    private final BuiltInPack builtIn = TestServer.BUILT_IN_PACKS.pictures().orElseThrow();

    @Test
    void itHasSixtyPicturesAndFourTimesAsManyCaptions() {
        PicturePack pack = builtIn.pack();
        assertThat(pack.pictures()).hasSizeGreaterThanOrEqualTo(60);
        assertThat(pack.pictures()).map(PicturePack.Picture::hash).doesNotHaveDuplicates();
        assertThat(pack.pictures())
                .allSatisfy(picture -> assertThat(picture.best())
                        .hasSizeGreaterThanOrEqualTo(2)
                        .doesNotHaveDuplicates());
        assertThat(pack.captions()).hasSizeGreaterThanOrEqualTo(240).doesNotContain("");
        assertThat(pack.captions()).map(Text::caselessKey).doesNotHaveDuplicates();
    }

    @Test
    void noRowOfItsSheetIsMisread() throws IOException {
        try (InputStream sheet =
                getClass().getResourceAsStream("/parlor/games/meme/pack/captions.csv")) {
            Sheet read = CaptionSheet.read(
                    CaptionSheet.FILE_NAME, sheet.readAllBytes(), StandardCharsets.UTF_8);
            assertThat(read.rows()).isNotEmpty();
            read.faults().requireNone();
        }
    }

    @Test
    void everyPictureIsWellFormedDescribedAndHoldsAllThatItRefersTo() throws Exception {
        var parser = DocumentBuilderFactory.newInstance().newDocumentBuilder();
        Pattern reference = Pattern.compile("(?:href=\"#?|url\\(#?)([^\")]*)");
        for (PicturePack.Picture picture : builtIn.pack().pictures()) {
            byte[] svg = builtIn.file(picture.hash()).bytes();
            Document document = parser.parse(new ByteArrayInputStream(svg));
            NodeList elements = document.getElementsByTagName("*");
            assertThat(picture.alt())
                    .isNotBlank()
                    .isEqualToNormalizingWhitespace(elements.item(1).getTextContent());
            List<String> references = reference
                    .matcher(new String(svg, UTF_8))
                    .results()
                    .map(match -> match.group(1))
                    .toList();
            List<String> ids = IntStream.range(0, elements.getLength())
                    .mapToObj(i -> ((Element) elements.item(i)).getAttribute("id"))
                    .filter(id -> !id.isEmpty())
                    .toList();
            assertThat(ids).as(picture.alt()).doesNotHaveDuplicates().containsAll(references);
        }
    }
}
