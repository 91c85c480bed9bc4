package parlor.server.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

import parlor.server.testing.TestServer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The manual points only at what exists and hides no page, and a fault of each kind that is planted
 * here is found.
 */
class DocsTest {
    @TempDir
    private Path root;

    @ParameterizedTest
    @EnumSource
    void theManualPasses(Manual.Check check) throws IOException {
        assumeFalse(
                TestServer.isAnyRemoved() && check.name().contains("_IN_CODE_SPANS_"),
                "The manual names code of a game that has been removed");
        assertThat(new Manual(Page.ROOT).faults(check)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            LINKS_LEAD_SOMEWHERE             | docs/page.md         | [x](gone.md)              | docs/gone.md
            LINKS_LEAD_SOMEWHERE             | docs/page.md         | [x](README.md#gone)       | docs/README.md#gone
            LINKS_LEAD_SOMEWHERE             | games/dice/README.md | <img src="gone.png">      | games/dice/gone.png
            THE_INDEX_LISTS_EVERY_PAGE       | docs/other.md        | Text                      | docs/other.md
            THE_INDEX_LISTS_EVERY_PAGE       | games/dice/README.md | Text                      | games/dice/README.md
            EVERY_PICTURE_IS_SHOWN           | docs/images/b.webp   | Bytes                     | docs/images/b.webp
            NAMES_IN_CODE_SPANS_ARE_DECLARED | docs/architecture.md | `rooms.Usher`             | Usher
            NAMES_IN_CODE_SPANS_ARE_DECLARED | README.md            | `Seats.vacateSeat(seat)`  | Seats.vacateSeat
            FILES_IN_CODE_SPANS_EXIST        | docs/page.md         | `party/useDraft.ts`       | party/useDraft.ts
            FLAGS_ARE_DECLARED               | docs/page.md         | `--prot 80`               | --prot
            """)
    void aPlantedFaultIsFound(Manual.Check check, String file, String text, String named)
            throws IOException {
        write("docs/README.md", "# Manual\n[Page](page.md) ![](images/a.webp)");
        write("docs/page.md", "[Top](README.md#manual) `Seats.assign` `--port 80` `Seats.java`");
        write("docs/images/a.webp", "");
        write(
                "server/src/main/Seats.java",
                "/** The class Usher could vacateSeat. */ class Seats { String assign = \"--port\"; }");
        assertThat(new Manual(root).faults(check)).as("before it is planted").isEmpty();

        write(file, text);

        assertThat(new Manual(root).faults(check)).singleElement().asString().contains(named);
    }

    private void write(String file, String text) throws IOException {
        Files.createDirectories(root.resolve(file).getParent());
        Files.writeString(root.resolve(file), text);
    }
}
