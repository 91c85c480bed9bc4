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

    /** Where a link or a picture leads. The anchor is empty if it names none. */
    record Link(Path file, String anchor) {}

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

    Stream<String> codeSpans() {
        return find("`([^`\n]+)`", prose());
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

    /** The first group that took part in each match. */
    static Stream<String> find(String pattern, String text) {
        return Pattern.compile(pattern, Pattern.MULTILINE)
                .matcher(text)
                .results()
                .map(match -> match.group(1) != null ? match.group(1) : match.group(2));
    }
}
