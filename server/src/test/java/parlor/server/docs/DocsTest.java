package parlor.server.docs;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The docs point only at what exists, and hold nothing that a reader cannot reach. */
class DocsTest {
    @ParameterizedTest
    @MethodSource("parlor.server.docs.Page#all")
    void everyLinkLeadsToAFileAndAHeading(Page page) {
        assertThat(page.links()).allSatisfy(link -> {
            assertThat(link.file()).exists();
            if (!link.anchor().isEmpty()) {
                assertThat(new Page(link.file()).anchors()).contains(link.anchor());
            }
        });
    }

    @Test
    void theReadmeListsEveryPage() throws IOException {
        assertThat(Page.README.links())
                .map(link -> new Page(link.file()))
                .containsAll(Page.all().stream()
                        .filter(page -> !page.equals(Page.README))
                        .toList());
    }

    @Test
    void everyPictureIsShownSomewhere() throws IOException {
        try (Stream<Path> pictures = Files.list(Page.ROOT.resolve("docs/images"))) {
            assertThat(pictures)
                    .isSubsetOf(Page.all().stream()
                            .flatMap(page -> page.links().stream())
                            .map(Page.Link::file)
                            .toList());
        }
    }

    @Test
    void theTypesThatAContributorIsSentToExist() throws IOException {
        Set<String> words = wordsInTheSource();
        for (String name : List.of("architecture", "adding-a-game", "developing")) {
            assertThat(new Page(Page.ROOT.resolve("docs/" + name + ".md")).typeNames())
                    .isNotEmpty()
                    .filteredOn(type -> !words.contains(type))
                    .as("the unknown names in %s.md", name)
                    .isEmpty();
        }
    }

    private static Set<String> wordsInTheSource() throws IOException {
        var words = new HashSet<String>();
        for (String module : List.of("protocol", "server", "loadtest", "web-client")) {
            try (Stream<Path> tree = Files.walk(Page.ROOT.resolve(module + "/src"))) {
                for (Path file : tree.filter(each -> each.toString().matches(".*\\.(java|tsx?)"))
                        .toList()) {
                    words.addAll(List.of(Files.readString(file).split("\\W+", -1)));
                }
            }
        }
        return words;
    }
}
