package parlor.server.docs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The README, or a page of the docs. */
record Page(Path file) {
    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    static final Page README = new Page(ROOT.resolve("README.md"));

    /** Where a link or a picture leads. The anchor is empty if it names none. */
    record Link(Path file, String anchor) {}

    static List<Page> all() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(README),
                            docs.filter(each -> each.toString().endsWith(".md"))
                                    .sorted()
                                    .map(Page::new))
                    .toList();
        }
    }

    /** Those within the repository. */
    List<Link> links() {
        return find("(?:]\\(|\\b(?:src|srcset|href)=\")(?!https?:)([^)\"]+)", prose())
                .map(target -> target.split("#", 2))
                .map(parts -> new Link(
                        parts[0].isEmpty()
                                ? file
                                : file.resolveSibling(parts[0]).normalize(),
                        parts.length == 2 ? parts[1] : ""))
                .toList();
    }

    /** One for each heading, as GitHub makes them. */
    List<String> anchors() {
        return find("(?m)^#+ (.+)", prose())
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("(?U)[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    /** The names in code spans that begin as a type's does. */
    List<String> typeNames() {
        return find("`(?:[a-z]+\\.)*([A-Z][a-z]\\w+)(?:\\.\\w+)*`", prose()).toList();
    }

    /** The first block of code in this language. */
    String code(String language) {
        return find("(?s)```" + language + "\n(.*?)```", text()).findFirst().orElseThrow();
    }

    private String prose() {
        return text().replaceAll("(?s)```.*?```", "");
    }

    private String text() {
        try {
            return Files.readString(file).replace("\r\n", "\n");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Stream<String> find(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1));
    }

    @Override
    public String toString() {
        return ROOT.relativize(file).toString();
    }
}
